//! A list's entries as puzzles on paper.

mod lookalikes;

use crate::game::{Cell, Secret};
use crate::words::blanking::blank_out;
use crate::words::entry::Entry;
use crate::words::inscription::keep_numbers_in_order;

use lookalikes::{LetterMask, LookalikeGroups, Lookalikes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Blank,
    Given(char),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub clue: String,
    pub words: Vec<Vec<Slot>>,
    /// The missing letters, jumbled, if any blank at all would fit another word: `bat` among `cat`,
    /// `bit` and `bag`. Otherwise it is empty.
    pub letter_bank: Vec<char>,
}

impl Puzzle {
    /// Each has a blank, and fits no other of the words unless its clue tells them apart.
    pub fn all(entries: &[Entry]) -> Vec<Self> {
        let clues = Vec::from_iter(entries.iter().map(|it| blank_out(&it.secret, &it.clue)));
        let mut groups = LookalikeGroups::default();
        entries.iter().zip(&clues).for_each(|(entry, clue)| groups.add(&entry.secret, clue));
        let puzzle = |(Entry { secret, .. }, clue): (&Entry, String)| {
            let rivals = groups.of(secret, &clue);
            let usual = usual_letters(secret, &clue);
            let telling = telling_letters(secret, usual, rivals);
            let given = telling.unwrap_or_else(|| letters_beside_a_bank(secret, rivals));
            Self::new(secret, clue, given, telling.is_none())
        };
        entries.iter().zip(clues).map(puzzle).collect()
    }

    fn new(secret: &Secret, clue: String, given: LetterMask, has_bank: bool) -> Self {
        let (mut words, mut letter_bank, mut letters) = (Vec::new(), Vec::new(), 0..);
        for cells in as_written(secret).split(|cell| cell.shown == ' ') {
            let places = cells.iter().map(|cell| match cell.key.and_then(|_| letters.next()) {
                Some(letter) if given & 1 << letter == 0 => {
                    if has_bank {
                        let place = letter_bank.partition_point(|it| *it < cell.shown);
                        letter_bank.insert(place, cell.shown);
                    }
                    Slot::Blank
                }
                _ => Slot::Given(cell.shown),
            });
            let mut places: Vec<_> = places.collect();
            keep_numbers_in_order(&mut places, secret.language(), |place| match place {
                Slot::Given(shown) => Some(*shown),
                Slot::Blank => None,
            });
            words.push(places);
        }
        Self { clue, words, letter_bank }
    }
}

/// A clue comes with the first letter. Without one, every other letter is given.
fn usual_letters(secret: &Secret, clue: &str) -> LetterMask {
    const EVERY_OTHER: LetterMask = LetterMask::MAX / 3;
    match secret.keys().count() {
        1 => 0,
        _ if clue.is_empty() => EVERY_OTHER,
        _ => 1,
    }
}

/// Letters that no rival has all of, and that leave a blank.
fn telling_letters(
    secret: &Secret,
    usual: LetterMask,
    rivals: &mut Lookalikes,
) -> Option<LetterMask> {
    if rivals.fitting(secret, usual) == 1 {
        return Some(usual);
    }
    let letters = (0..secret.keys().count()).map(|place| -> LetterMask { 1 << place });
    let blank = [!usual, usual].into_iter().find_map(|among| {
        let mut letters = letters.clone().rev().filter(|letter| letter & among != 0);
        letters.find(|letter| rivals.fitting(secret, !letter) == 1)
    })?;
    // The letters are tried in one order for every word, so that their counts are shared.
    let (mut tried, mut telling, mut left) = (0, 0, rivals.fitting(secret, 0));
    for among in [usual & !blank, !usual & !blank] {
        for letter in letters.clone().filter(|letter| letter & among != 0) {
            if left > 1 {
                tried |= letter;
                let before = std::mem::replace(&mut left, rivals.fitting(secret, tried));
                telling |= if left < before { letter } else { 0 };
            }
        }
    }
    // A letter that is added takes the place of its neighbours, so that the puzzle is no easier.
    let added = telling & !usual;
    Some(telling | usual & !(blank | added << 1 | added >> 1))
}

/// All but two that spell no rival when swapped or, failing that, all but one.
fn letters_beside_a_bank(secret: &Secret, rivals: &mut Lookalikes) -> LetterMask {
    let last = secret.keys().count() - 1;
    let pair = (0..last).rev().find(|&first| !rivals.has_with_swap(secret, first));
    !pair.map_or(1 << last, |first| 0b11 << first)
}

/// In the word's own case, which the pupil is to learn, unless a letter takes two places.
fn as_written(secret: &Secret) -> Vec<Cell> {
    let mut cells = secret.cells().to_vec();
    if cells.len() == secret.text().chars().count() {
        cells.iter_mut().zip(secret.text().chars()).for_each(|(cell, letter)| cell.shown = letter);
    }
    cells
}
