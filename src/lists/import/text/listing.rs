//! The words of a cell that lists several.

use super::markers::{self, Risk};
use super::{has_letters, is_sentence, most, names, starts_with_capital, word_count};

const CONJUNCTIONS: [&str; 11] =
    [" and ", " y ", " et ", " und ", " e ", " и ", " και ", " en ", " i ", " ve ", " і "];

/// The words of a cell that plainly lists several, as in `cat, dog and owl.` Any other cell is one.
pub fn words_in(cell: &str) -> Vec<&str> {
    parted(cell, cell.matches([',', ';']).count() > 1)
}

/// The same, of a cell that is taken to be a list.
pub fn listed_in(cell: &str) -> Vec<&str> {
    let is_bare_word =
        |it: &str| it.chars().all(char::is_alphabetic) && !names::LINKING_WORDS.has(it);
    match word_count(cell) > 2
        && !starts_with_capital(cell)
        && cell.split_whitespace().all(is_bare_word)
        && !cell.contains('\n')
    {
        true => cell.split_whitespace().collect(),
        false => parted(cell, cell.contains([',', ';'])),
    }
}

fn parted(cell: &str, at_commas: bool) -> Vec<&str> {
    let signs: &[char] = if at_commas { &['\n', ',', ';'] } else { &['\n'] };
    let parts = cell.split(signs).map(|it| markers::strip(it, Risk::None).trim());
    let mut words: Vec<_> = parts.filter(|it| has_letters(it)).collect();
    if at_commas && let Some(last) = words.pop() {
        let last = last.trim_end_matches('.');
        let last =
            CONJUNCTIONS.iter().find_map(|it| last.strip_prefix(it.trim_start())).unwrap_or(last);
        let last_two = CONJUNCTIONS.iter().find_map(|it| last.split_once(it));
        words.extend(last_two.map_or(vec![last], |(before, after)| vec![before, after]));
    }
    if words.len() > 1 && !most(&words, |it| is_sentence(it)) {
        words
    } else {
        Vec::from_iter(Some(cell).filter(|it| !it.is_empty()))
    }
}

/// The label and the words of `Challenge words: knowledge, porridge`. A week's line is not one.
pub fn labelled(line: &str) -> Option<(&str, Vec<&str>)> {
    let (label, rest) = line.split_once(": ")?;
    let is_extra = starts_with_capital(label) && names::EXTRAS.has(label);
    let is_label = is_extra || (names::is_section(label) && !names::is_numbered_section(label));
    let words = is_label.then(|| parted(rest.trim(), true))?;
    let are_words = words.iter().all(|it| word_count(it) <= 2 && !names::is_section(it));
    (are_words && (words.len() > 1 || is_extra || label.split(' ').any(|it| names::EXTRAS.has(it))))
        .then_some((label, words))
}
