//! How the board lays out an alphabet.

use crate::game::Language;

/// The most that are still 40 px wide on a phone.
const KEYS_PER_ROW: usize = 9;

pub fn key_rows(language: Language, in_typing_order: bool) -> Vec<Vec<char>> {
    if in_typing_order {
        return language.typing_rows().iter().map(|row| row.chars().collect()).collect();
    }
    let keys: Vec<char> = language.keys().chars().collect();
    let row_length = keys.len().div_ceil(keys.len().div_ceil(KEYS_PER_ROW));
    keys.chunks(row_length).map(<[char]>::to_vec).collect()
}
