//! Looking ahead: what weight of candidates would be lost after guessing a letter?
//!
//! The search follows the commonest letter everywhere, except that each line of play may take a
//! few *detours* through other letters. With none it plays the baseline; with enough it is exact.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::family::{families, misses_and_hits};
use super::letters::{Letter, Letters};
use super::word::{LetterWeights, Word, scramble, weight_of};

/// The further down the ranking a letter is, the more detours it uses up.
const LETTERS_PER_DETOUR: u32 = 2;

/// What trying a letter costs apart from its words, measured in words.
const OVERHEAD: u64 = 16;

/// Where a line of play stands, apart from its candidates.
#[derive(Clone, Copy)]
pub struct Position {
    pub untried: Letters,
    pub misses_left: usize,
    pub detours: u32,
}

#[derive(Clone, Copy)]
pub struct Outlook {
    /// The weight of the candidates that are lost by the best play found.
    pub losses: usize,
    /// Whether it is proven that no play loses less.
    pub is_exact: bool,
}

struct Finding {
    outlook: Outlook,
    detours: u32,
}

pub struct Search {
    /// Missing A and then E leaves the same words as missing E and then A, so positions recur.
    findings: HashMap<u64, Finding, BuildHasherDefault<Unhashed>>,
    /// How many more words may be looked at.
    budget: u64,
}

impl Search {
    pub fn new(budget: u64) -> Self {
        Self { findings: HashMap::default(), budget }
    }

    pub fn is_spent(&self) -> bool {
        self.budget == 0
    }

    /// The outlook after guessing `letter`. It stops counting once the losses reach `cutoff`.
    pub fn guess(
        &mut self,
        words: &mut [&Word],
        line: Position,
        letter: Letter,
        cutoff: usize,
    ) -> Outlook {
        self.budget = self.budget.saturating_sub(words.len() as u64 + OVERHEAD);
        let after_hit = Position { untried: line.untried.without(letter), ..line };
        let after_miss = Position { misses_left: line.misses_left.saturating_sub(1), ..after_hit };

        // Most losses follow the miss, so a poor letter is often dropped before its hits are sorted.
        let (misses, hits) = misses_and_hits(words, letter);
        let mut total = self.outlook(misses, after_miss);
        if total.losses >= cutoff || is_safe(hits, line.misses_left) {
            return total;
        }
        for family in families(hits, letter) {
            let outlook = self.outlook(family, after_hit);
            total.losses += outlook.losses;
            total.is_exact &= outlook.is_exact;
            if total.losses >= cutoff {
                break;
            }
        }
        total
    }

    fn outlook(&mut self, words: &mut [&Word], line: Position) -> Outlook {
        if is_safe(words, line.misses_left) {
            return Outlook { losses: 0, is_exact: true };
        }
        // Until a better play is found, every word counts as lost.
        let mut outlook = Outlook { losses: weight_of(words), is_exact: line.misses_left == 0 };
        if outlook.is_exact {
            return outlook;
        }
        let key = position_key(words, line.misses_left);
        if let Some(finding) = self.findings.get(&key) {
            outlook = finding.outlook;
            if outlook.is_exact || finding.detours >= line.detours {
                return outlook;
            }
        }
        if !self.is_spent() {
            outlook = self.improve(words, line, outlook.losses);
            self.findings.insert(key, Finding { outlook, detours: line.detours });
        }
        outlook
    }

    /// Tries letters, commonest first, for a play that loses less than `losses`.
    fn improve(&mut self, words: &mut [&Word], line: Position, mut losses: usize) -> Outlook {
        let tally = LetterWeights::new(words);
        let affordable = line.detours.saturating_mul(LETTERS_PER_DETOUR).saturating_add(1);
        let mut is_exact = true;
        let mut tried = 0;
        for (rank, letter) in (0..affordable).zip(tally.ranking(line.untried)) {
            let detours = line.detours - rank.div_ceil(LETTERS_PER_DETOUR);
            let outlook = self.guess(words, Position { detours, ..line }, letter, losses);
            losses = losses.min(outlook.losses);
            is_exact &= outlook.is_exact;
            // A letter that cannot miss is free to try, so nothing else can be better.
            if losses == 0 || tally.is_certain(letter) {
                return Outlook { losses, is_exact: is_exact || losses == 0 };
            }
            tried += 1;
        }
        let ran_out_of_letters = tried < affordable;
        Outlook { losses, is_exact: is_exact && ran_out_of_letters }
    }
}

/// Each miss rules out at least one word, so this few are all found in time.
pub fn is_safe(words: &[&Word], misses_left: usize) -> bool {
    words.len() <= misses_left
}

fn position_key(words: &[&Word], misses_left: usize) -> u64 {
    // Inverted, or it would equal the fingerprint of a one-letter word.
    let start = scramble(!(misses_left as u64));
    words.iter().fold(start, |sum, word| sum.wrapping_add(word.fingerprint))
}

/// Position keys are random already, so hashing them again would only cost time.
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
