//! Writes a list in the shipped form, quoting only what would otherwise be misread.

use crate::game::Language;
use crate::game::spelling::tidy;
use crate::words::entry::Entry;

use super::choices::Choices;
use super::reader::{LANGUAGE_LABEL, OWN_HEADER, Reader};
use super::source::Source;
use super::text::cells::{guard, quote};
use super::text::{markers, separators};

/// Text that reads back as the same title, language and entries, with no question.
pub fn write(title: Option<&str>, language: Option<Language>, entries: &[Entry]) -> String {
    let title = title.map(tidy).filter(|it| !it.is_empty());
    let language = language.map(|it| [LANGUAGE_LABEL, it.code()].concat());
    let comments: String = title.iter().chain(&language).map(|it| format!("# {it}\n")).collect();
    let plain = comments.clone() + &rows(entries, could_be_misread);
    if reads_as(&plain, entries) {
        plain
    } else {
        format!("{comments}{OWN_HEADER}\n{}", rows(entries, |_| true))
    }
}

fn rows(entries: &[Entry], needs_quotes: fn(&str) -> bool) -> String {
    let mut text = String::new();
    for Entry { secret, clue } in entries {
        let (word, clue) = (guard(secret.text()), guard(&tidy(clue)));
        text += &if needs_quotes(&word) { quote(&word) } else { word };
        if !clue.is_empty() {
            text.push('\t');
            text += &if clue.contains('"') { quote(&clue) } else { clue };
        }
        text.push('\n');
    }
    text
}

fn could_be_misread(word: &str) -> bool {
    word.starts_with(['#', '`'])
        || word.contains('"')
        || markers::find(word).is_some()
        || separators::split(word, None).is_some()
}

fn reads_as(text: &str, entries: &[Entry]) -> bool {
    let language = entries.first().map(|it| it.secret.language()).unwrap_or_default();
    let list = Source::of_lines(text)
        .and_then(|it| Reader::new(&it, language, &Choices::default()).finish());
    list.is_ok_and(|it| it.entries == entries && it.doubts.is_empty())
}
