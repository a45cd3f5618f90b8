//! What was understood of a word list, and what was left out.

use leptos::prelude::*;

use crate::game::Language;
use crate::ui::state::list_draft::Draft;
use crate::ui::text::{paragraph, refusals};
use crate::ui::widgets::controls::Note;
use crate::words::list::{Entry, List, SkipReason, Skipped};

/// More rows than this would make a long list slow to show, and nobody reads them.
const ROWS: usize = 200;

#[component]
pub fn ListPreview(draft: Draft) -> impl IntoView {
    let more = |count: usize| {
        (count > ROWS).then(|| view! { <Note text=t!("preview.more", count = count - ROWS) /> })
    };
    let skipped = move || {
        let (list, language) = (draft.preview.get(), draft.language.get());
        let line = |skipped| view! { <li>{why_left_out(skipped, language)}</li> };
        (!list.skipped.is_empty()).then(|| {
            view! {
                <div class="left-out" tabindex="0" role="group" aria-label=t!("preview.left-out")>
                    <h3>{t!("preview.left-out")}</h3>
                    <ul>{list.skipped.iter().take(ROWS).map(line).collect_view()}</ul>
                    {more(list.skipped.len())}
                </div>
            }
        })
    };
    let entries = move || {
        let list = draft.preview.get();
        (!list.entries.is_empty()).then(|| {
            view! {
                <div class="understood" tabindex="0" role="group" aria-label=t!("preview.understood")>
                    <ol translate="no">{list.entries.iter().take(ROWS).map(entry).collect_view()}</ol>
                    {more(list.entries.len())}
                </div>
            }
        })
    };
    view! { <p class="note" role="status">{move || counts(&draft.preview.read())}</p> {skipped} {entries} }
}

fn entry(Entry { secret, clue }: &Entry) -> impl IntoView + use<> {
    view! {
        <li data-testid="list-entry" data-word=secret.text().to_owned() data-clue=clue.clone()>
            <b lang=secret.language().code()>{secret.text().to_owned()}</b>
            " "
            <span>{clue.clone()}</span>
        </li>
    }
}

fn counts(list: &List) -> String {
    let to_play = t!("preview.to-play", count = list.entries.len());
    match list.skipped.len() {
        0 if list.entries.is_empty() => t!("preview.empty"),
        0 => to_play,
        count => paragraph([to_play, t!("preview.skipped", count = count)]),
    }
}

fn why_left_out(Skipped { line, text, reason }: &Skipped, language: Language) -> String {
    let reason = match *reason {
        SkipReason::Title => t!("preview.title"),
        SkipReason::Header => t!("preview.header"),
        SkipReason::Comment => t!("preview.comment"),
        SkipReason::Duplicate { first_line } => t!("preview.duplicate", line = first_line),
        SkipReason::Unplayable(error) => refusals::secret(error, language),
        SkipReason::ClueTooLong => refusals::clue_too_long(),
    };
    t!("preview.line", line = *line, reason = reason, text = text)
}
