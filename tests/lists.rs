//! Word lists in the forms that people paste and save them.

#[path = "lists/choices.rs"]
mod choices;
#[path = "lists/encodings.rs"]
mod encodings;
#[path = "lists/exports.rs"]
mod exports;
#[path = "lists/limits.rs"]
mod limits;
#[path = "lists/lines.rs"]
mod lines;
#[path = "lists/properties.rs"]
mod properties;
#[path = "lists/questions.rs"]
mod questions;
#[path = "lists/worksheets.rs"]
mod worksheets;

use hangman::game::{Language, Secret};
use hangman::lists::import::{self, Choices, List, Question, SkipReason, parse};
use hangman::words::entry::Entry;

fn read(text: &str) -> List {
    parse(text, Language::English).unwrap()
}

fn entry(word: &str, clue: &str) -> Entry {
    Entry { secret: Secret::new(word, Language::English).unwrap(), clue: clue.to_owned() }
}

fn pairs(list: &List) -> Vec<(&str, &str)> {
    list.entries.iter().map(|it| (it.secret.text(), it.clue.as_str())).collect()
}

/// The words, parted by slashes.
fn words(list: &List) -> String {
    list.entries.iter().map(|it| it.secret.text()).collect::<Vec<_>>().join("/")
}

fn reasons(list: &List) -> Vec<(usize, SkipReason)> {
    list.skipped().map(|(row, reason)| (row.line, reason)).collect()
}

fn questions(list: &List) -> Vec<Question> {
    list.doubts.iter().map(|it| it.question).collect()
}

fn read_with(text: &str, choices: &Choices) -> List {
    import::read(text, Language::English, choices).unwrap()
}

#[track_caller]
fn assert_reads(text: &str, expected: &[(&str, &str)]) {
    assert_eq!(pairs(&read(text)), expected, "{text:?}");
}

/// Each text gives these words, and no question.
#[track_caller]
fn assert_clean(expected: &str, texts: &[&str]) {
    let outcome = |text: &&str| {
        let list = read(text);
        (text.to_string(), words(&list), questions(&list))
    };
    let mut faults: Vec<_> = texts.iter().map(outcome).collect();
    faults.retain(|(_, words, questions)| words != expected || !questions.is_empty());
    assert_eq!(faults, []);
}
