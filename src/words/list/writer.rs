//! Writes a list in the shipped form, quoting only what would otherwise be misread.

use super::cells::{guard, quote};
use super::heading::Heading;
use super::{Entry, markers, separators};
use crate::game::spelling::tidy;

const HEADER: &str = "Word\tClue\n";

/// Text that [`parse`](super::parse) reads back as the same title and entries.
pub fn write(title: Option<&str>, entries: &[Entry]) -> String {
    let title = title.map(tidy).filter(|it| !it.is_empty());
    let mut text = title.map_or_else(String::new, |it| ["# ", &it, "\n"].concat());
    let first_row = text.len();
    for entry in entries {
        text += &word_cell(entry.secret.text());
        if !entry.clue.is_empty() {
            text.push('\t');
            text += &clue_cell(&entry.clue);
        }
        text.push('\n');
    }
    // A first entry can pass for a title or a header, but not below a real header.
    let (heading, _) = Heading::find(&text);
    if heading.last_line > 0 {
        text.insert_str(first_row, HEADER);
    }
    text
}

fn word_cell(word: &str) -> String {
    let word = guard(word);
    let could_be_misread = word.starts_with(['#', '`'])
        || word.contains('"')
        || markers::find(&word).is_some()
        || separators::split(&word, None).is_some();
    if could_be_misread { quote(&word) } else { word }
}

fn clue_cell(clue: &str) -> String {
    let clue = guard(&tidy(clue));
    if clue.contains('"') { quote(&clue) } else { clue }
}
