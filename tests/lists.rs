//! Word lists in the forms that people paste and save them.

#[path = "lists/drafts.rs"]
mod drafts;
#[path = "lists/exports.rs"]
mod exports;
#[path = "lists/files.rs"]
mod files;
#[path = "lists/languages.rs"]
mod languages;
#[path = "lists/limits.rs"]
mod limits;
#[path = "lists/lines.rs"]
mod lines;
#[path = "lists/properties.rs"]
mod properties;
#[path = "lists/questions.rs"]
mod questions;
#[path = "lists/terms.rs"]
mod terms;
#[path = "lists/worksheets.rs"]
mod worksheets;

use hangman::game::Language;
use hangman::lists::import::{self, Format, Import, ListError, SkipReason, Source, formats};

/// As the editor takes a paste, or a text file of this name.
fn source(name: &str, text: &str) -> Result<Source, ListError> {
    match Format::of_text(name, text)? {
        Some(format) => formats::read(format, text.as_bytes()),
        None => Ok(Source::of_lines(text)),
    }
}

fn parse(text: &str, language: Language) -> Result<Import, ListError> {
    import::read_unaided(&source("", text)?, language, None)
}

fn read(text: &str) -> Import {
    parse(text, Language::English).unwrap()
}

fn pairs(list: &Import) -> Vec<(&str, &str)> {
    list.entries.iter().map(|it| (it.word.as_str(), it.clue.as_str())).collect()
}

/// The words, parted by slashes. Other answers follow a word after `+`.
fn words(list: &Import) -> String {
    let answers = list
        .entries
        .iter()
        .map(|it| [std::slice::from_ref(&it.word), it.others.as_slice()].concat().join("+"));
    answers.collect::<Vec<_>>().join("/")
}

/// Each list on offer, as `name: words`.
fn parts(list: &Import) -> Vec<String> {
    let words = |range: std::ops::Range<usize>| {
        Vec::from_iter(list.entries[range].iter().map(|it| &*it.word)).join(" ")
    };
    list.parts
        .iter()
        .map(|(part, range)| format!("{}: {}", part.name, words(range.clone())))
        .collect()
}

fn reasons(list: &Import) -> Vec<(usize, SkipReason)> {
    list.left_out.iter().map(|it| (it.line, it.reason)).collect()
}

fn asks(list: &Import) -> bool {
    list.doubt().next().is_some()
}

#[track_caller]
fn assert_reads(text: &str, expected: &[(&str, &str)]) {
    assert_eq!(pairs(&read(text)), expected, "{text:?}");
}

/// Each text gives these words, and no question.
#[track_caller]
fn assert_clean(expected: &str, texts: &[&str]) {
    let fault = |text: &&str| {
        let list = read(text);
        let in_doubt: Vec<_> = list.doubt().map(|it| &it.reading).collect();
        (words(&list) != expected || asks(&list))
            .then(|| format!("{text:?} gave {} {in_doubt:?}\n", words(&list)))
    };
    let faults: String = texts.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults}");
}
