//! The word's own letters, in place of the keys.

use leptos::html::Input;

use crate::browser::typing;
use crate::school::work::tiles::tiles;
use crate::text::labels::place_name;
use crate::ui::screens::prelude::*;
use crate::ui::state::spelling::SpellingState;

#[component]
pub fn Tiles(
    state: SpellingState,
    field: NodeRef<Input>,
    typed: RwSignal<String>,
) -> impl IntoView {
    let all = Memo::new(move |_| {
        state.question.read().as_ref().map(|it| tiles(it, &typed.read())).unwrap_or_default()
    });
    let tile = move |(place, (letter, _)): (usize, (char, bool))| {
        let is_used = move || all.read().get(place).is_some_and(|it| it.1);
        let insert = move |_| {
            drop(
                field
                    .get()
                    .filter(|_| !is_used())
                    .inspect(|it| typing::insert(it, &letter.to_string())),
            )
        };
        view! { <button type="button" class="button" aria-label=place_name(letter) aria-disabled=move || is_used().then_some("true") on:click=insert>{if letter == ' ' { '␣' } else { letter }}</button> }
    };
    let row = move || {
        state
            .question
            .read()
            .iter()
            .flat_map(|it| tiles(it, ""))
            .enumerate()
            .map(tile)
            .collect_view()
    };
    // The field keeps the focus.
    view! {
        <div class="extra-letters letter-tiles" role="group" aria-label=t!("spelling.tiles") translate="no" on:mousedown=|event| event.prevent_default()>
            <span lang=move || state.language.get().code() dir=move || state.language.get().direction()>
                {row}
                <button type="button" class="button erase" aria-label=t!("keys.erase") on:click=move |_| drop(field.get().inspect(typing::erase))><Icon path=icons::ERASE /></button>
            </span>
        </div>
    }
}
