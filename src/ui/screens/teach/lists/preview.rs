//! What was understood of a word list, what is in doubt, and what was left out.

use crate::game::SecretError;
use crate::lists::import::{Choices, Doubt, List, ListRow, SkipReason};
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::Draft;
use crate::ui::text::reading;
use crate::ui::widgets::options::language_offer;

use super::reading::ReadingFields;
use super::rows::{PreviewRows, ROWS_AT_A_TIME};

#[component]
pub fn ListPreview(draft: Draft) -> impl IntoView {
    let doubts = Memo::new(move |_| draft.preview.read().doubts.clone());
    let asked = move || {
        doubts.get().into_iter().map(|doubt| view! { <Asked doubt draft /> }).collect_view()
    };
    view! {
        <p id="preview-counts" class="note" role="status" tabindex="-1">{move || counts(&draft.preview.read())}</p>
        <Show when=move || draft.reads_differently.get()><Alert text=t!("preview.reads-differently") /></Show>
        {asked}
        {move || faults(draft)}
        <Show when=move || !draft.preview.read().rows.is_empty()>
            <PreviewRows draft />
            <ReadingFields draft />
        </Show>
    }
}

#[component]
fn Asked(doubt: Doubt, draft: Draft) -> impl IntoView {
    let (question, yes) = reading::doubt(&doubt);
    let answer = move |choices: Choices| {
        move || {
            // The question goes, and focus would go with it.
            page::focus("#preview-counts");
            draft.choose(choices.clone());
        }
    };
    view! {
        <div class="doubt" data-testid="list-doubt" role="group" aria-label=t!("doubt.label")>
            <p>{question}</p>
            <Actions>
                <Button label=yes on_click=answer(doubt.yes) />
                <Button label=t!("doubt.no") on_click=answer(doubt.no) />
            </Actions>
        </div>
    }
}

/// The rows that cannot be played as they stand.
fn faults(draft: Draft) -> Option<impl IntoView> {
    let (list, language) = (draft.preview.get(), draft.language.get());
    let faults = || list.skipped().filter(|(_, reason)| reason.is_fault());
    let line = |(ListRow { line, text, .. }, reason): (&ListRow, _)| {
        let reason = reading::why_left_out(reason, language);
        view! { <li>{t!("preview.line", line = *line, reason = reason, text = text)}</li> }
    };
    let more = faults().skip(ROWS_AT_A_TIME).count();
    let foreign =
        faults().filter(|it| matches!(it.1, SkipReason::Unplayable(SecretError::ForeignLetter(_))));
    let switch = Callback::new(move |better| {
        page::focus("#preview-counts");
        draft.language.set(better);
    });
    let offer =
        language_offer(foreign.take(ROWS_AT_A_TIME).map(|(row, _)| &*row.text), language, switch);
    faults().next().map(|_| {
        view! {
            {offer}
            <div class="left-out" tabindex="0" role="group" aria-label=t!("preview.left-out")>
                <h3>{t!("preview.left-out")}</h3>
                <ul>{faults().take(ROWS_AT_A_TIME).map(line).collect_view()}</ul>
                {(more > 0).then(|| view! { <Note text=t!("preview.more", count = more) /> })}
            </div>
        }
    })
}

fn counts(list: &List) -> String {
    if list.rows.is_empty() {
        return t!("preview.empty");
    }
    let (skipped, doubts) = (list.rows.len() - list.entries.len(), list.doubts.len());
    let mut sentences = vec![t!("preview.to-play", count = list.entries.len())];
    sentences.extend((skipped > 0).then(|| t!("preview.skipped", count = skipped)));
    sentences.extend((doubts > 0).then(|| t!("preview.questions", count = doubts)));
    paragraph(sentences)
}
