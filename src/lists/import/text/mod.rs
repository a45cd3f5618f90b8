//! The parts of a list's text: rows, cells, and what may stand in and around a word.

pub mod cells;
pub mod headings;
pub mod markers;
pub mod markup;
pub mod names;
pub mod remarks;
pub mod rows;
pub mod separators;

use std::collections::BTreeMap;

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

pub fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub fn starts_with_capital(text: &str) -> bool {
    text.chars().find(|it| it.is_alphabetic()).is_some_and(char::is_uppercase)
}

/// Whether there are any, and two in three of them pass.
pub fn most<T>(all: &[T], passes: impl Fn(&T) -> bool) -> bool {
    !all.is_empty() && all.iter().filter(|it| passes(it)).count() * 3 >= all.len() * 2
}

pub fn start_of(text: &str, characters: usize) -> &str {
    text.char_indices().nth(characters).map_or(text, |(end, _)| text.split_at(end).0)
}

/// The value that comes up most often, or the least of several that do.
pub fn commonest<T: Ord>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_insert(0) += 1;
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(value, _)| value)
}
