//! What the coach makes of a guess.

use serde::{Deserialize, Serialize};

/// A guess is sound if its chance is at least this share of the solver's.
const SOUND_SHARE: f32 = 0.75;

// In per cent as shown, so that a verdict never contradicts the number beside it.
const LONG_SHOT_BELOW: usize = 33;
const GOOD_FROM: usize = 50;
const UNLUCKY_FROM: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// The secret was chosen before the first guess.
    Honest,
    Evil,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// The right whole word.
    Solved,
    /// It had to hit.
    Certain,
    /// A hit that was sound, or at least as likely as not.
    Good,
    /// A hit at worse odds by a player who had the clue, as the coach had not.
    Informed,
    /// A hit at worse odds that the evil opponent chose to allow.
    Conceded,
    /// A hit at middling odds.
    FairHit,
    /// A long shot that hit.
    Lucky,
    /// A sound choice that should have hit, and missed.
    Unlucky,
    /// A sound choice that missed, with no great odds on offer.
    GoodTry,
    /// A miss at middling odds, with better on offer.
    FairTry,
    LongShot,
    /// A miss that the evil opponent could have let hit.
    Dodged,
    /// No candidate had it.
    Impossible,
}

/// All that a verdict depends on.
pub struct Facts {
    pub hit: bool,
    pub is_word: bool,
    pub chance: f32,
    /// The chance of the letter that the guess is measured against.
    pub yardstick: f32,
    pub had_clue: bool,
    pub opponent: Opponent,
}

pub fn percent(chance: f32) -> usize {
    (chance * 100.0).round() as usize
}

pub fn is_sound(chance: f32, yardstick: f32) -> bool {
    chance >= SOUND_SHARE * yardstick
}

impl Verdict {
    pub(super) fn new(facts: Facts) -> Self {
        let Facts { hit, is_word, chance, yardstick, had_clue, opponent } = facts;
        let (odds, is_sound) = (percent(chance), is_sound(chance, yardstick));
        match hit {
            true if is_word => Self::Solved,
            true if chance >= 1.0 => Self::Certain,
            true if is_sound || odds >= GOOD_FROM => Self::Good,
            true if had_clue => Self::Informed,
            true if opponent == Opponent::Evil => Self::Conceded,
            true if odds >= LONG_SHOT_BELOW => Self::FairHit,
            true => Self::Lucky,
            false if chance <= 0.0 => Self::Impossible,
            false if opponent == Opponent::Evil => Self::Dodged,
            false if is_sound && odds >= UNLUCKY_FROM => Self::Unlucky,
            false if is_sound => Self::GoodTry,
            false if odds >= LONG_SHOT_BELOW => Self::FairTry,
            false => Self::LongShot,
        }
    }
}
