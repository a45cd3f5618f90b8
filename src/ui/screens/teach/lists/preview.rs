//! The list as a table, with whatever is in doubt about it.

use crate::game::Language;
use crate::lists::import::SkipReason;
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::DraftState;
use crate::words::languages;

use super::left_out::LeftOutLines;
use super::parts::PartsOffer;
use super::reading::{Question, ReadingFields};
use super::rows::Rows;

/// Enough to tell a language by.
const SAMPLE_WORDS: usize = 100;

#[component]
pub fn PreviewCard(state: DraftState, made: Feedback) -> impl IntoView {
    let steps = state.steps;
    let has_rows = move || !state.checked.read().is_empty();
    let undo = move || steps.write().undo(&mut state.draft.write());
    let redo = move || steps.write().redo(&mut state.draft.write());
    let has_steps = move || steps.with(|it| it.can_undo() || it.can_redo());
    view! {
        <section class="card list-preview">
            <header>
                <h2>{t!("preview.heading")}</h2>
                <Show when=has_steps>
                    <StepButton label=t!("preview.undo") is_possible=Signal::derive(move || steps.read().can_undo()) on_click=undo />
                    <StepButton label=t!("preview.redo") is_possible=Signal::derive(move || steps.read().can_redo()) on_click=redo />
                </Show>
            </header>
            <p id="preview-counts" class="note" role="status" tabindex="-1">{move || counts(state)}</p>
            <Question state />
            <LanguageOffer state />
            <PartsOffer state made />
            <Show when=has_rows><Rows state /></Show>
            <LeftOutLines state />
            <ReadingFields state />
        </section>
    }
}

fn counts(state: DraftState) -> String {
    let (import, left_out) = (state.imported(), state.shown.read().left_out.len());
    let rows = state.checked.read();
    if rows.is_empty() && left_out == 0 {
        return t!("preview.empty");
    }
    let mut sentences = vec![t!("preview.to-play", count = rows.iter().flatten().count())];
    sentences.extend((left_out > 0).then(|| t!("preview.skipped", count = left_out)));
    sentences.extend(import.doubt().next().map(|_| t!("preview.has-question")));
    paragraph(sentences)
}

/// The language that the header names, or that the letters suggest.
#[component]
fn LanguageOffer(state: DraftState) -> impl IntoView {
    let better = Memo::new(move |_| {
        let named = state.imported().language;
        let (shown, familiar) =
            (state.shown.read(), Language::from_code(&intl::language()).unwrap_or_default());
        let refused = shown
            .left_out
            .iter()
            .filter(|it| it.reason == SkipReason::Unplayable)
            .map(|it| it.word.as_str());
        let words = shown
            .list
            .entries
            .iter()
            .map(|it| it.word.as_str())
            .take(SAMPLE_WORDS)
            .chain(refused.take(SAMPLE_WORDS));
        let (words, chosen) = (Vec::from_iter(words), shown.list.language);
        let by_letters = || {
            languages::suggested_by(&words, chosen, familiar)
                .or_else(|| languages::better_suited(words.iter().copied(), chosen, familiar))
        };
        named.filter(|it| *it != chosen).or_else(by_letters)
    });
    move || {
        let language = better.get()?;
        let switch = move || {
            page::focus("#preview-counts");
            state.change(None, |draft| draft.list.language = language);
        };
        Some(
            view! { <Actions><Button label=t!("languages.switch-to", language = labels::language(language)) on_click=switch /></Actions> },
        )
    }
}
