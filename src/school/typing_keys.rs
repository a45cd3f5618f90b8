//! The game's own keys for typing a word. A phone's keyboard would suggest how to spell it.

use crate::game::Language;
use crate::game::spelling::is_letter;
use crate::words::key_rows::{in_even_rows, key_rows};

use super::marking::audible;

const SIGNS: &str = "1234567890.,!?&:;\"/+()";
/// These are on the bottom row, whichever keys are above it.
pub const JOINERS: [char; 2] = ['\'', '-'];
const LONGEST_ROW: usize = 11;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypingKeys {
    /// In lower case.
    pub letters: Vec<Vec<char>>,
    pub signs: Vec<Vec<char>>,
}

impl TypingKeys {
    /// The board's keys, and whatever else the language or any of `words` needs.
    pub fn new(language: Language, in_typing_order: bool, words: &[&str]) -> Self {
        let rows = key_rows(language, in_typing_order);
        let small = |row: Vec<char>| row.into_iter().map(|key| language.small(key)).collect();
        let mut letters: Vec<Vec<char>> = rows.into_iter().map(small).collect();
        let used: String = words.iter().map(|word| audible(word)).collect();
        let (mut more_letters, mut signs) = (Vec::new(), Vec::from_iter(SIGNS.chars()));
        let mut known = [letters.concat(), signs.clone(), JOINERS.into(), vec![' ']].concat();
        for key in language.small_letters().chain(used.chars().map(|it| language.small(it))) {
            if !known.contains(&key) {
                known.push(key);
                if is_letter(key) { &mut more_letters } else { &mut signs }.push(key);
            }
        }
        match letters.last_mut().filter(|row| row.len() + more_letters.len() <= LONGEST_ROW) {
            Some(row) => row.extend(more_letters),
            None => letters.extend(in_even_rows(&more_letters, LONGEST_ROW)),
        }
        Self { letters, signs: in_even_rows(&signs, LONGEST_ROW) }
    }
}
