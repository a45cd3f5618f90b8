//! A list's entry as a puzzle on paper.

use crate::game::{Cell, Secret};
use crate::words::blanking::blank_out;
use crate::words::entry::Entry;
use crate::words::inscription::keep_numbers_in_order;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Blank,
    Given(char),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub clue: String,
    pub words: Vec<Vec<Slot>>,
}

impl Puzzle {
    /// A clue comes with the first letter. Without one, every other letter is given.
    pub fn of(Entry { secret, clue }: &Entry) -> Self {
        let last = secret.keys().count() - 1;
        let is_given = |letter: usize| match clue.is_empty() {
            true => last > 0 && letter.is_multiple_of(2),
            false => last > 0 && letter == 0,
        };
        let (mut words, mut letters) = (Vec::new(), 0..);
        for cells in as_written(secret).split(|cell| cell.shown == ' ') {
            let places = cells.iter().map(|cell| match cell.key.and_then(|_| letters.next()) {
                Some(letter) if !is_given(letter) => Slot::Blank,
                _ => Slot::Given(cell.shown),
            });
            let mut places: Vec<_> = places.collect();
            keep_numbers_in_order(&mut places, secret.language(), |place| match place {
                Slot::Given(shown) => Some(*shown),
                Slot::Blank => None,
            });
            words.push(places);
        }
        Self { clue: blank_out(secret, clue), words }
    }
}

/// In the word's own case, which the pupil is to learn, unless a letter takes two places.
fn as_written(secret: &Secret) -> Vec<Cell> {
    let mut cells = secret.cells().to_vec();
    if cells.len() == secret.text().chars().count() {
        cells.iter_mut().zip(secret.text().chars()).for_each(|(cell, letter)| cell.shown = letter);
    }
    cells
}
