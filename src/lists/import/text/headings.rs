//! The lines of a worksheet that show by their wording that they are no entry.

use super::names::{BLANKS, LISTS, SECTIONS};
use super::{starts_with_capital, word_count};

/// `Name: ______ Date: ______`
pub fn is_to_fill_in(row: &str) -> bool {
    let Some((label, rest)) = row.split_once([':', '_', '.', '…']) else { return false };
    let is_blank = |part: &str| BLANKS.has(part) || !part.contains(char::is_alphabetic);
    starts_with_capital(label)
        && BLANKS.has(label)
        && (rest.trim_start().starts_with(['_', '…'])
            || (rest.len() > 2 && rest.split_whitespace().all(is_blank)))
}

/// `Week 3`, `Group A`, `Year 4 spellings` or `Challenge words`.
pub fn names_a_section(text: &str) -> bool {
    if word_count(text) < 2 {
        return false;
    }
    let words = || text.split_whitespace();
    let is_number = |word: &str| {
        let word = word.trim_matches(['#', ':']);
        word.starts_with(|it: char| it.is_ascii_digit())
            || ["A", "B", "C", "D", "E"].contains(&word)
    };
    let is_numbered = |(name, next)| is_number(next) && SECTIONS.has(name);
    words().zip(words().skip(1)).any(is_numbered)
        || (starts_with_capital(text) && words().next_back().is_some_and(|it| LISTS.has(it)))
}
