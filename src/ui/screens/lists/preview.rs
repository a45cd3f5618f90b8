//! What was understood of a word list, and what was left out.

use leptos::prelude::*;

use crate::game::Language;
use crate::ui::text::lists as text;
use crate::words::list::{Entry, List, Skipped};

use super::controls::Note;

/// More rows than this would make a long list slow to show, and nobody reads them.
const ROWS: usize = 200;

/// The top of a list, with the counts of the whole.
#[derive(Clone, Default)]
pub struct Preview {
    entries: Vec<Entry>,
    entry_count: usize,
    skipped: Vec<Skipped>,
    skipped_count: usize,
}

impl Preview {
    pub fn of(List { entries, skipped, .. }: &List) -> Self {
        Self {
            entries: entries.iter().take(ROWS).cloned().collect(),
            entry_count: entries.len(),
            skipped: skipped.iter().take(ROWS).cloned().collect(),
            skipped_count: skipped.len(),
        }
    }
}

#[component]
pub fn ListPreview(preview: ReadSignal<Preview>, language: ReadSignal<Language>) -> impl IntoView {
    let more =
        |count: usize| (count > ROWS).then(|| view! { <Note text=text::and_more(count - ROWS) /> });
    let skipped = move || {
        let preview = preview.read();
        let line = |skipped: &Skipped| view! { <li>{text::skipped(skipped, language.get())}</li> };
        (preview.skipped_count > 0).then(|| {
            view! {
                <div class="left-out" tabindex="0" role="group" aria-label=text::LEFT_OUT>
                    <h3>{text::LEFT_OUT}</h3>
                    <ul>{preview.skipped.iter().map(line).collect_view()}</ul>
                    {more(preview.skipped_count)}
                </div>
            }
        })
    };
    let entries = move || {
        let preview = preview.read();
        (preview.entry_count > 0).then(|| {
            view! {
                <div class="understood" tabindex="0" role="group" aria-label=text::UNDERSTOOD>
                    <ol>{preview.entries.iter().map(entry).collect_view()}</ol>
                    {more(preview.entry_count)}
                </div>
            }
        })
    };
    let count = move || preview.with(|it| text::preview_count(it.entry_count, it.skipped_count));
    view! { <p class="note" role="status">{count}</p> {skipped} {entries} }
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
