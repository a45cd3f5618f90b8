//! How the board lays out an alphabet.

use crate::game::Language;

/// The most that are still 40 px wide on a phone.
const KEYS_PER_ROW: usize = 9;

pub fn key_rows(language: Language, in_typing_order: bool) -> Vec<Vec<char>> {
    if in_typing_order {
        return language.typing_rows().iter().map(|row| row.chars().collect()).collect();
    }
    in_even_rows(&Vec::from_iter(language.keys().chars()), KEYS_PER_ROW)
}

pub fn in_even_rows(keys: &[char], longest: usize) -> Vec<Vec<char>> {
    let length = keys.len().div_ceil(keys.len().div_ceil(longest).max(1));
    keys.chunks(length.max(1)).map(<[char]>::to_vec).collect()
}
