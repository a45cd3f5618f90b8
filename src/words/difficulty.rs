//! Difficulty by letter coverage. Length misleads: short words of rare letters are the hard ones.

use std::collections::BinaryHeap;

use super::entry::Entry;

pub const LEVELS: usize = 20;
/// A word with fewer different letters than this has many lookalikes.
const ENOUGH_TO_GO_ON: usize = 8;
/// Each language's code and its letters, the commonest in its packs first.
static LETTERS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/letters.rs"));

named! {
    #[derive(Default)]
    pub enum Difficulty {
        #[default]
        Any = "any",
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

impl Difficulty {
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
/// player who guesses the language's commonest letters first, and by having few letters, since ROOT
/// could as well be BOOT, FOOT or SOOT.
pub fn at_level(entries: &[Entry], level: usize) -> Vec<&Entry> {
    let misses = |Entry { secret, .. }: &Entry| {
        let language = secret.language();
        let letters = LETTERS.iter().find(|it| it.0 == language.code()).map_or("", |it| it.1);
        let keys: Vec<_> = letters.chars().filter(|&it| language.keys().contains(it)).collect();
        let needed = secret.distinct_keys();
        let guesses = keys.iter().rposition(|key| needed.contains(key)).map_or(0, |last| last + 1);
        guesses.saturating_sub(needed.len()) + ENOUGH_TO_GO_ON.saturating_sub(needed.len())
    };
    share(entries, entries.iter().map(misses).collect(), level, LEVELS)
}

/// One of `parts` equal shares of `entries`, in order of their `ratings`. It is never empty unless
/// they are.
fn share(entries: &[Entry], ratings: Vec<usize>, part: usize, parts: usize) -> Vec<&Entry> {
    // A slice's `sort` would add several times this function's size to the app's download.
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
