//! The blanks and the letters found. A hidden letter is not here at all.

use serde::Serialize;

use crate::game::{Cell, Language, Outcome, Round};
use crate::words::inscription;

use super::announcement;

/// Digits and hyphens can make a word longer than its 30 letters. Beyond this it may break.
const LONGEST_UNBROKEN: usize = 34;
const MOST_LINES: usize = 5;

#[derive(Clone, PartialEq, Serialize)]
pub struct Inscription {
    pub pattern: String,
    pub spoken: String,
    pub direction: &'static str,
    pub widths: [usize; MOST_LINES],
    /// Each cell's class and what it shows, word by word.
    pub words: Vec<Vec<(&'static str, String)>>,
    /// In place of those: the finished word, in a script whose letters join.
    pub joined: Option<String>,
}

impl Inscription {
    pub(super) fn of(round: &Round) -> Self {
        let (language, joined) = (round.secret().language(), inscription::joined(round));
        let mut texts = inscription::in_cells(round).into_iter().filter(|it| !it.starts_with(' '));
        let word = |cells: &[Cell]| {
            let mut cells: Vec<_> = cells.iter().copied().zip(&mut texts).collect();
            inscription::keep_numbers_in_order(&mut cells, language, |it| Some(it.0.shown));
            cells.into_iter().map(|(cell, shown)| (class(round, cell, &shown), shown)).collect()
        };
        Self {
            pattern: round.pattern(),
            spoken: announcement::places(round),
            direction: language.direction(),
            widths: widths(round),
            words: words(round).into_iter().filter(|_| joined.is_none()).map(word).collect(),
            joined: joined.map(str::to_owned),
        }
    }
}

impl Inscription {
    pub fn in_small_letters(mut self, language: Language) -> Self {
        for cells in &mut self.words {
            for (_, shown) in cells.iter_mut() {
                *shown = shown.chars().map(|it| language.small(it)).collect();
            }
            if let [_, .., (_, last)] = cells.as_mut_slice() {
                *last = last.replace('σ', "ς");
            }
        }
        self
    }
}

fn class(round: &Round, cell: Cell, shown: &str) -> &'static str {
    match cell.key {
        None => "cell given",
        Some(_) if shown.is_empty() => "cell",
        Some(key) if round.outcome() == Outcome::Lost && round.key_found(key).is_none() => {
            "cell unfound"
        }
        Some(_) => "cell found",
    }
}

fn words(round: &Round) -> Vec<&[Cell]> {
    let words = round.secret().cells().split(|cell| cell.shown == ' ');
    words.flat_map(|word| word.chunks(LONGEST_UNBROKEN)).collect()
}

/// Tells the style sheet how many cells wide the phrase is on one line, on two, and so on. It then
/// takes whichever lets the letters be largest, with no measuring and no second layout.
fn widths(round: &Round) -> [usize; MOST_LINES] {
    let lengths: Vec<usize> = words(round).iter().map(|word| word.len()).collect();
    let longest = lengths.iter().copied().max().unwrap_or(1);
    let narrowest = |lines| (longest..).find(|&width| lines_needed(&lengths, width) <= lines);
    std::array::from_fn(|index| narrowest(index + 1).unwrap_or(longest))
}

fn lines_needed(lengths: &[usize], width: usize) -> usize {
    let (mut lines, mut used) = (0, width);
    for &length in lengths {
        used += 1 + length;
        if used > width {
            (lines, used) = (lines + 1, length);
        }
    }
    lines
}
