//! How version 1 read a list's text. It kept only the text, so this is what says which entries its
//! lists have. It must never learn anything new: `tests/fixtures/v1/lists.json` holds it to that.

mod header;
mod heading;
mod layout;
mod separators;

use crate::game::Language;
use crate::lists::entry::ListEntry;
use crate::lists::import::text::cells::RawCell;
use crate::lists::import::text::lines::{TextLine, TextLines};
use crate::lists::list::RowChecker;

use heading::{TextTop, is_comment};
use layout::{TextLayout, unmarked};

pub fn entries(text: &str, language: Language) -> Vec<ListEntry> {
    let (top, sample) = TextTop::find(text);
    let layout = TextLayout::detect(&top, &sample);
    let has_entries =
        |it: &TextLine| it.line > top.last_line && !is_comment(*it) && !it.text.starts_with("```");
    let pairs = TextLines::new(text).filter(has_entries).flat_map(|line| {
        match layout.line_of_words(line.text) {
            Some(words) => words.map(|word| (unmarked(word), RawCell::default())).collect(),
            None => vec![layout.word_and_clue(line.text)],
        }
    });
    let mut checker = RowChecker::new(language);
    let entries = pairs.map(|(word, clue)| ListEntry::new(&word.text(), &clue.text()));
    entries.filter(|it| !it.has_long_clue() && checker.check(it).is_ok()).collect()
}
