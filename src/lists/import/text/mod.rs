//! The parts of a list's text: lines, cells, and what may stand in and around a word.

pub mod cells;
pub mod cut;
pub mod lines;
pub mod listing;
pub mod markers;
pub mod names;
pub mod trimming;

use std::collections::BinaryHeap;

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

pub fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub fn has_digits(text: &str) -> bool {
    text.contains(|it: char| it.is_ascii_digit())
}

pub fn starts_with_capital(text: &str) -> bool {
    text.chars().find(|it| it.is_alphabetic()).is_some_and(char::is_uppercase)
}

/// Whether it reads as a clue or an instruction, rather than as a word to guess.
pub fn is_sentence(text: &str) -> bool {
    match word_count(text) {
        0 | 1 => false,
        2 | 3 => starts_with_capital(text) && !text.split_whitespace().all(starts_with_capital),
        _ => true,
    }
}

/// The mean, or 0 if there are none.
pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0_u32), |(sum, n), it| (sum + it, n + 1));
    sum / count.max(1) as f32
}

/// How many of them pass, from 0 to 1.
pub fn share<T>(all: impl IntoIterator<Item = T>, mut passes: impl FnMut(T) -> bool) -> f32 {
    mean(all.into_iter().map(|it| f32::from(passes(it))))
}

pub fn most<T>(all: impl IntoIterator<Item = T>, passes: impl FnMut(T) -> bool) -> bool {
    share(all, passes) > 0.5
}

/// The middle one, or the lower of the middle two.
pub fn median(values: impl IntoIterator<Item = usize>) -> usize {
    let values = BinaryHeap::from_iter(values).into_sorted_vec();
    values.get(values.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}

pub fn start_of(text: &str, characters: usize) -> &str {
    text.char_indices().nth(characters).map_or(text, |(end, _)| text.split_at(end).0)
}
