//! The blanks and the letters found.

use leptos::prelude::*;

use crate::browser::intl;
use crate::play::board::Board;
use crate::play::board::word::Inscription;

#[component]
pub fn WordDisplay(board: ReadSignal<Board>) -> impl IntoView {
    let word = move || board.read().word.clone();
    let cells = move || {
        let Inscription { direction, widths, words, joined, .. } = word()?;
        let [one, two, three, four, five] = widths.map(|width| width.to_string());
        let cell = |(class, shown)| view! { <span class=class>{shown}</span> };
        let word =
            |cells: Vec<_>| view! { <span>{cells.into_iter().map(cell).collect_view()}</span> };
        Some(view! {
            <div
                class="cells"
                aria-hidden="true"
                dir=direction
                style=("--width-1", one)
                style=("--width-2", two)
                style=("--width-3", three)
                style=("--width-4", four)
                style=("--width-5", five)
            >
                {words.into_iter().map(word).collect_view()}
                {joined.map(|text| view! { <span class="joined">{text}</span> })}
            </div>
        })
    };
    view! {
        <div class="word" data-testid="word" data-pattern=move || word().map(|it| it.pattern)>
            <p class="visually-hidden" lang=intl::language()>{move || word().map(|it| it.spoken)}</p>
            {cells}
        </div>
    }
}
