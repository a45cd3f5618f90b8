//! What the list editor says of a reading, and of rows that are not played.

use crate::game::Language;
use crate::lists::entry::ListEntry;
use crate::lists::import::text::start_of;
use crate::lists::import::{Alternative, Cut, Layout, LeftOut, Reading, SkipReason};
use crate::lists::list::RowFault;

use super::refusals;

const EXAMPLE_CHARACTERS: usize = 30;

pub fn name(
    Alternative { reading: Reading { cut, layout, .. }, examples, .. }: &Alternative,
) -> String {
    let has = |part: fn(&ListEntry) -> bool| examples.iter().any(part);
    match layout {
        _ if has(|it| !it.others.is_empty()) => t!("reading.answers"),
        Layout::Columns { .. } if *cut == Cut::Nowhere && !has(|it| !it.clue.is_empty()) => {
            t!("reading.whole-lines")
        }
        Layout::ListInEachLine { .. } => t!("reading.list-in-each-line"),
        _ if has(|it| !it.clue.is_empty()) => t!("reading.with-clues"),
        _ => t!("reading.separate-words"),
    }
}

/// Its first entries, on one line.
pub fn examples(alternative: &Alternative) -> String {
    let short = |text: &str| match start_of(text, EXAMPLE_CHARACTERS) {
        start if start.len() < text.len() => format!("{start}…"),
        whole => whole.to_owned(),
    };
    let example = |ListEntry { word, others, clue, .. }: &ListEntry| {
        let answers = short(&[std::slice::from_ref(word), others].concat().join(" / "));
        if clue.is_empty() { answers } else { format!("{answers} ({})", short(clue)) }
    };
    Vec::from_iter(alternative.examples.iter().map(example)).join(" · ")
}

pub fn fault(fault: RowFault, language: Language) -> String {
    match fault {
        RowFault::Unplayable(error) => refusals::secret(error, language),
        RowFault::Duplicate => t!("preview.duplicate-word"),
    }
}

pub fn why_left_out(LeftOut { word, reason, .. }: &LeftOut, language: Language) -> String {
    match reason {
        SkipReason::Header => t!("preview.header"),
        SkipReason::Heading => t!("preview.row-heading"),
        SkipReason::Note => t!("preview.note"),
        SkipReason::Duplicate => fault(RowFault::Duplicate, language),
        SkipReason::Unplayable => {
            let error = ListEntry::new(word, "").playable(language).err();
            error.map(|it| refusals::secret(it, language)).unwrap_or_default()
        }
    }
}
