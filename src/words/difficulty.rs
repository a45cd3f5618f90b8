//! Difficulty by letter coverage. Length misleads: short words of rare letters are the hard ones.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::list::Entry;

pub const LEVELS: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    #[default]
    Any,
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: &[Self] = &[Self::Any, Self::Easy, Self::Medium, Self::Hard];

    pub fn id(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|difficulty| difficulty.id() == id)
    }

    /// This difficulty's third of `entries`. A pack too small to have thirds is given whole.
    pub fn select(self, entries: &[Entry]) -> Vec<&Entry> {
        let third = match self {
            Self::Hard if entries.len() >= 3 => 0,
            Self::Medium if entries.len() >= 3 => 1,
            Self::Easy if entries.len() >= 3 => 2,
            _ => return entries.iter().collect(),
        };
        share(entries, coverage(entries), third, 3)
    }
}

/// One of [`LEVELS`] equal shares of `entries`, the easiest at 0. They are rated by the misses of a
/// player who guesses letters in order of how many of the entries have them.
pub fn at_level(entries: &[Entry], level: usize) -> Vec<&Entry> {
    let keys = entries.first().map_or("", |entry| entry.secret.language().keys());
    let mut commonest_first: Vec<char> = keys.chars().collect();
    commonest_first.sort_by_cached_key(|&key| {
        Reverse(entries.iter().filter(|entry| entry.secret.keys().any(|it| it == key)).count())
    });
    let misses = |entry: &Entry| {
        let needed = entry.secret.distinct_keys();
        let guesses = commonest_first.iter().rposition(|key| needed.contains(key));
        guesses.map_or(0, |last| last + 1 - needed.len())
    };
    share(entries, entries.iter().map(misses).collect(), level, LEVELS)
}

/// One of `parts` equal shares of `entries`, in order of their `ratings`. It is never empty unless
/// they are.
fn share(entries: &[Entry], ratings: Vec<usize>, part: usize, parts: usize) -> Vec<&Entry> {
    // A slice's `sort` would add several times this function's size to the first load.
    let ranked = ratings.into_iter().zip(0..).collect::<BinaryHeap<(_, usize)>>().into_sorted_vec();
    let (start, end) = (entries.len() * part / parts, entries.len() * (part + 1) / parts);
    ranked.iter().take(end.max(start + 1)).skip(start).map(|&(_, index)| &entries[index]).collect()
}

/// For each entry, the sum over its distinct letters of how many entries contain that letter.
fn coverage(entries: &[Entry]) -> Vec<usize> {
    let mut totals = vec![0; entries.len()];
    let keys = entries.first().map_or("", |entry| entry.secret.language().keys());
    for key in keys.chars() {
        let holders: Vec<usize> = (0..entries.len())
            .filter(|&index| entries[index].secret.keys().any(|it| it == key))
            .collect();
        for &index in &holders {
            totals[index] += holders.len();
        }
    }
    totals
}
