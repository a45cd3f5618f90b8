//! Choosing the letter that loses the fewest candidates with the misses that remain.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::family::{families, misses_and_hits};
use super::letters::{Letter, Letters};
use super::word::{Tally, Word, scramble};

pub const EXACT_UP_TO: usize = 12;
const BUDGET: u64 = 250_000;

pub fn best_letter(words: &mut [&Word], untried: Letters, misses_left: usize) -> Option<Letter> {
    let tally = Tally::new(words);
    let mut best = tally.commonest(untried)?;
    if tally.of(best) as usize == words.len() || words.len() <= misses_left {
        return Some(best);
    }
    let is_small = words.len() <= EXACT_UP_TO;
    let mut search =
        Search { known: HashMap::default(), budget: if is_small { u64::MAX } else { BUDGET } };
    let mut fewest = u32::MAX;
    for detours in if is_small { 1000..1001 } else { 0..1000 } {
        let Some((letter, outlook)) = search.choose(words, untried, misses_left, detours) else {
            break;
        };
        if outlook.losses < fewest {
            (best, fewest) = (letter, outlook.losses);
        }
        if outlook.is_exact || search.budget == 0 {
            break;
        }
    }
    Some(best)
}

#[derive(Clone, Copy)]
struct Outlook {
    losses: u32,
    is_exact: bool,
}

struct Search {
    known: HashMap<u64, (Outlook, u32), BuildHasherDefault<Unhashed>>,
    budget: u64,
}

impl Search {
    fn outlook(
        &mut self,
        words: &mut [&Word],
        untried: Letters,
        misses_left: usize,
        detours: u32,
    ) -> Outlook {
        if misses_left == 0 {
            return Outlook { losses: words.len() as u32, is_exact: true };
        }
        if words.len() <= misses_left {
            return Outlook { losses: 0, is_exact: true };
        }
        let key = words
            .iter()
            .fold(scramble(misses_left as u64), |sum, word| sum.wrapping_add(word.fingerprint));
        let mut best = Outlook { losses: words.len() as u32, is_exact: false };
        if let Some(&(known, searched)) = self.known.get(&key) {
            if known.is_exact || searched >= detours {
                return known;
            }
            best = known;
        }
        if self.budget == 0 {
            return best;
        }
        if let Some((_, found)) = self.choose(words, untried, misses_left, detours)
            && found.losses <= best.losses
        {
            best = found;
        }
        self.known.insert(key, (best, detours));
        best
    }

    fn choose(
        &mut self,
        words: &mut [&Word],
        untried: Letters,
        misses_left: usize,
        detours: u32,
    ) -> Option<(Letter, Outlook)> {
        let tally = Tally::new(words);
        let first = tally.commonest(untried)?;
        let mut best = (first, self.after(words, untried, misses_left, detours, first, u32::MAX));
        if tally.of(first) as usize == words.len() || best.1.losses == 0 {
            return Some(best);
        }
        let mut is_exact = best.1.is_exact;
        let mut rest: Vec<_> =
            untried.without(first).iter().filter(|&it| tally.of(it) > 0).collect();
        rest.sort_by_key(|&it| Reverse(tally.of(it)));
        for (rank, letter) in (0..).zip(rest) {
            let Some(detours) = detours.checked_sub(1 + rank / 3) else {
                is_exact = false;
                break;
            };
            let outlook = self.after(words, untried, misses_left, detours, letter, best.1.losses);
            is_exact &= outlook.is_exact;
            if outlook.losses < best.1.losses {
                best = (letter, outlook);
            }
            if best.1.losses == 0 {
                break;
            }
        }
        best.1.is_exact = is_exact || best.1.losses == 0;
        Some(best)
    }

    fn after(
        &mut self,
        words: &mut [&Word],
        untried: Letters,
        misses_left: usize,
        detours: u32,
        letter: Letter,
        to_beat: u32,
    ) -> Outlook {
        self.budget = self.budget.saturating_sub(words.len() as u64 + 8);
        let untried = untried.without(letter);
        let (misses, hits) = misses_and_hits(words, letter);
        let mut total = self.outlook(misses, untried, misses_left.saturating_sub(1), detours);
        if total.losses >= to_beat || hits.len() <= misses_left {
            return total;
        }
        for family in families(hits, letter) {
            let outlook = self.outlook(family, untried, misses_left, detours);
            total.losses += outlook.losses;
            total.is_exact &= outlook.is_exact;
            if total.losses >= to_beat {
                break;
            }
        }
        total
    }
}

#[derive(Default)]
struct Unhashed(u64);

impl Hasher for Unhashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
