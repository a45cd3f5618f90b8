//! The question about how text or a file is read, and the controls for reading it another way.

use crate::lists::import::{Alternative, Layout, Reading};
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::DraftState;
use crate::ui::text::reading as text;
use crate::ui::widgets::unique_id::unique_id;

fn answer(state: DraftState, reading: Reading) {
    state.change(None, |draft| draft.answer = Some(reading));
}

#[component]
pub fn Question(state: DraftState) -> impl IntoView {
    let readings = Memo::new(move |_| Vec::from_iter(state.imported().doubt().cloned()));
    let option = move |alternative: Alternative| {
        let (name, examples) = (text::name(&alternative), text::examples(&alternative));
        let choose = move |_| {
            // The question goes, and focus would go with it.
            page::focus("#preview-counts");
            answer(state, alternative.reading.clone());
        };
        view! { <button type="button" class="button reading" on:click=choose><b>{name}</b> " " <span translate="no">{examples}</span></button> }
    };
    move || {
        let readings = Some(readings.get()).filter(|it| !it.is_empty())?;
        Some(view! {
            <div class="doubt" data-testid="list-doubt" role="group" aria-labelledby="doubt">
                <p id="doubt">{t!("reading.question")}</p>
                {readings.into_iter().map(option).collect_view()}
            </div>
        })
    }
}

#[component]
pub fn ReadingFields(state: DraftState) -> impl IntoView {
    let now = Memo::new(move |_| state.imported().reading.clone());
    let columns = Memo::new(move |_| match state.imported().reading.as_ref()?.layout {
        Layout::Columns { word, clue } if state.imported().columns.len() > 1 => Some((word, clue)),
        _ => None,
    });
    let has_choice = move || state.imported().readings.len() > 1;
    let readings = move || {
        let option = |it: &Alternative| {
            (it.reading.clone(), format!("{}: {}", text::name(it), text::examples(it)))
        };
        state.imported().readings.iter().map(option).collect()
    };
    let laid_out =
        move |word, clue| Some(Reading { layout: Layout::Columns { word, clue }, ..now.get()? });
    let each_column = move |with: &dyn Fn(usize) -> Option<Reading>| {
        let option = |(at, example): (usize, &String)| {
            Some((with(at)?, t!("reading.column", example = example, number = at + 1)))
        };
        state.imported().columns.iter().enumerate().filter_map(option).collect::<Vec<_>>()
    };
    // Taking either from the other's column swaps the two.
    let for_words = move || {
        each_column(&|at| {
            columns.get().and_then(|(word, clue)| {
                laid_out(at, if clue == Some(at) { Some(word) } else { clue })
            })
        })
    };
    let for_clues = move || {
        let with = |at| {
            columns
                .get()
                .and_then(|(word, clue)| laid_out(if at == word { clue? } else { word }, Some(at)))
        };
        let none = columns
            .get()
            .and_then(|(word, _)| laid_out(word, None))
            .map(|it| (it, t!("reading.no-clues")));
        each_column(&with).into_iter().chain(none).collect()
    };
    let has_columns = move || columns.read().is_some();
    view! {
        <Show when=has_choice>
            <details class="more">
                <summary>{t!("reading.another-way")}</summary>
                <div class="stack">
                    <Picker label=t!("reading.read-as") options=Signal::derive(readings) now state />
                    <Show when=has_columns>
                        <div class="field-row">
                            <Picker label=t!("reading.word-column") options=Signal::derive(for_words) now state />
                            <Picker label=t!("reading.clue-column") options=Signal::derive(for_clues) now state />
                        </div>
                    </Show>
                </div>
            </details>
        </Show>
    }
}

/// A select of readings, which may change while it has focus.
#[component]
fn Picker(
    label: String,
    options: Signal<Vec<(Reading, String)>>,
    now: Memo<Option<Reading>>,
    state: DraftState,
) -> impl IntoView {
    let id = unique_id();
    let option = move |(index, (own, label)): (usize, (Reading, String))| {
        view! { <option value=index prop:selected=move || now.read().as_ref() == Some(&own)>{label}</option> }
    };
    let pick = move |event| {
        let index = event_target_value(&event).parse().ok();
        if let Some((picked, _)) = index.and_then(|it| options.get().into_iter().nth(it)) {
            answer(state, picked);
        }
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select id=id on:change=pick>{move || options.get().into_iter().enumerate().map(option).collect_view()}</select>
        </div>
    }
}
