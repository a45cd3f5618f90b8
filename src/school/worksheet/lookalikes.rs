//! Counting the words that a puzzle fits, without comparing each word with every other.

use std::collections::HashMap;

use crate::game::{Cell, Secret};

/// A bit for each of a secret's letters, the first lowest.
pub type LetterMask = u128;
const _: () = assert!(Secret::MAX_CHARACTERS <= LetterMask::BITS as usize);

/// Words that only their letters can tell apart: they have one shape, and no clue that differs.
#[derive(Default)]
pub struct Lookalikes<'a> {
    words: Vec<&'a Secret>,
    /// How many words each pattern fits.
    counts: HashMap<String, usize>,
}

#[derive(Default)]
pub struct LookalikeGroups<'a> {
    places: HashMap<String, usize>,
    groups: Vec<Lookalikes<'a>>,
}

impl<'a> LookalikeGroups<'a> {
    /// A puzzle with no clue could be any word of its shape, so each word is also in that group.
    pub fn add(&mut self, secret: &'a Secret, clue: &str) {
        self.of(secret, "").words.push(secret);
        if !gist(clue).is_empty() {
            self.of(secret, clue).words.push(secret);
        }
    }

    pub fn of(&mut self, secret: &Secret, clue: &str) -> &mut Lookalikes<'a> {
        let key = pattern(secret.cells(), 0) + "\n" + &gist(clue);
        let place = *self.places.entry(key).or_insert(self.groups.len());
        if place == self.groups.len() {
            self.groups.push(Lookalikes::default());
        }
        &mut self.groups[place]
    }
}

impl Lookalikes<'_> {
    /// How many have the `given` letters of `secret`, which is one of them.
    pub fn fitting(&mut self, secret: &Secret, given: LetterMask) -> usize {
        let own = pattern(secret.cells(), given);
        if !self.counts.contains_key(&own) {
            for word in &self.words {
                *self.counts.entry(pattern(word.cells(), given)).or_insert(0) += 1;
            }
        }
        self.counts[&own]
    }

    /// Whether one of them is `secret` with its `first` letter and the next swapped.
    pub fn has_with_swap(&mut self, secret: &Secret, first: usize) -> bool {
        let mut cells = secret.cells().to_vec();
        let mut letters = cells.iter_mut().filter(|cell| cell.key.is_some()).skip(first);
        if let (Some(one), Some(other)) = (letters.next(), letters.next()) {
            std::mem::swap(one, other);
        }
        // This has every whole word counted.
        self.fitting(secret, LetterMask::MAX);
        self.counts.contains_key(&pattern(&cells, LetterMask::MAX))
    }
}

fn pattern(cells: &[Cell], given: LetterMask) -> String {
    let mut letters = 0..;
    let sign = |cell: &Cell| match cell.key.and_then(|_| letters.next()) {
        Some(letter) if given & 1 << letter == 0 => '_',
        _ => cell.shown,
    };
    cells.iter().map(sign).collect()
}

/// Capitals and punctuation tell nothing, and nor does a clue that is only its word, blanked.
fn gist(clue: &str) -> String {
    let is_punctuation = |it: char| it.is_ascii() && !it.is_ascii_alphanumeric();
    clue.to_lowercase().replace(is_punctuation, "")
}
