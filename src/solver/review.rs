//! The coach: each guess of a round beside the solver's, and par.

use serde::{Deserialize, Serialize};

use super::Dictionary;
use super::candidates::Candidates;
use super::letters::Letter;
use super::vocabulary::Vocabulary;
use super::word::Word;
use crate::game::{Effect, Language, Move, Outcome, Round, Secret, Turn};

/// A guess is sound if its chance is at least this share of the solver's.
const SOUND_SHARE: f64 = 0.75;
const MAX_LAST_FEW: u64 = 6;
const MAX_EXAMPLES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each guess at a letter or at the whole secret.
    pub steps: Vec<Step>,
    /// The solver's misses on the same secret under the same rules.
    pub par: usize,
    pub solver_wins: bool,
    /// Words of the secret that the dictionary lacked, in capitals.
    pub added_words: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// One key, or the keys of a whole word.
    pub guess: String,
    pub is_word: bool,
    pub hit: bool,
    /// [`Round::pattern`] before the guess.
    pub board: String,
    /// The secrets possible before the guess. A long phrase saturates at `u64::MAX`.
    pub candidates: u64,
    pub candidates_after: u64,
    /// The chance, from 0 to 1, that this guess would hit.
    pub chance: f32,
    /// The solver's choice on the same board. It is not always the likeliest letter.
    pub best: char,
    pub best_chance: f32,
    pub verdict: Verdict,
    /// The candidates before the guess, in capitals, if there were six or fewer.
    pub last_few: Vec<String>,
    /// Up to three words, common ones first, that the answer ruled out.
    pub dodged: Vec<String>,
    /// Up to three words, common ones first, that were still possible afterwards.
    pub kept: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It had to hit.
    Certain,
    /// A sound choice that hit.
    Good,
    /// Poor odds next to the solver's, but it hit.
    Lucky,
    /// A sound choice that missed.
    Unlucky,
    /// Poor odds next to the solver's, and it missed.
    Risky,
    /// No candidate had it.
    Impossible,
}

impl Verdict {
    fn new(hit: bool, chance: f64, best_chance: f64) -> Self {
        let is_sound = chance >= SOUND_SHARE * best_chance;
        match (hit, is_sound) {
            (true, _) if chance >= 1.0 => Self::Certain,
            (true, true) => Self::Good,
            (true, false) => Self::Lucky,
            (false, _) if chance <= 0.0 => Self::Impossible,
            (false, true) => Self::Unlucky,
            (false, false) => Self::Risky,
        }
    }
}

/// Reviews the guesses made so far, or gives `None` unless the round is in English.
pub fn review(dictionary: &Dictionary, round: &Round) -> Option<Review> {
    if round.secret().language() != Language::English {
        return None;
    }
    let vocabulary = Vocabulary::new(dictionary, round.secret());
    let start = Replay::new(&vocabulary, round);
    let mut player = start.clone();
    let steps = round.turns().iter().filter_map(|turn| player.review_turn(turn)).collect();
    let solved = start.play_out();
    Some(Review {
        steps,
        par: solved.misses(),
        solver_wins: solved.outcome() == Outcome::Won,
        added_words: vocabulary.unknown_words,
    })
}

/// [`Review::par`], without the rest of the review.
pub fn par(dictionary: &Dictionary, round: &Round) -> Option<usize> {
    let is_english = round.secret().language() == Language::English;
    let vocabulary = is_english.then(|| Vocabulary::new(dictionary, round.secret()))?;
    Some(Replay::new(&vocabulary, round).play_out().misses())
}

/// A round played again from the start, with the candidates kept in step.
#[derive(Clone)]
struct Replay<'w> {
    round: Round,
    candidates: Candidates<'w>,
    /// Used to answer guesses, never to choose one.
    answer: Vec<&'w Word>,
}

impl<'w> Replay<'w> {
    fn new(vocabulary: &'w Vocabulary, round: &Round) -> Self {
        Self {
            round: Round::new(round.secret().clone(), round.rules()),
            candidates: Candidates::new(vocabulary.options()),
            answer: vocabulary.answer(),
        }
    }

    fn play(&mut self, played: &Move) -> Option<()> {
        let effect = self.round.play(played.clone())?;
        match played {
            Move::Letter(key) => self.candidates.reveal(Letter::new(*key)?, &self.answer),
            Move::Word(keys) => self.candidates.judge(keys, effect == Effect::Found),
            Move::Slip(_) | Move::Clue | Move::GiveUp => {}
        }
        Some(())
    }

    /// The round as the solver finishes it.
    fn play_out(mut self) -> Round {
        while self.round.outcome() == Outcome::Playing
            && let Some(letter) = self.candidates.best_letter(self.round.misses_left())
            && self.play(&Move::Letter(letter.key())).is_some()
        {}
        self.round
    }

    /// Plays the turn, and reviews it if it was a guess.
    fn review_turn(&mut self, turn: &Turn) -> Option<Step> {
        let (board, misses_left) = (self.round.pattern(), self.round.misses_left());
        let before = self.candidates.clone();
        self.play(&turn.played)?;
        let after = &self.candidates;

        let (guess, chance) = match &turn.played {
            Move::Letter(key) => (key.to_string(), before.chance_of_letter(Letter::new(*key)?)),
            Move::Word(keys) => (keys.clone(), before.chance_of_word(keys)),
            Move::Slip(_) | Move::Clue | Move::GiveUp => return None,
        };
        let hit = turn.effect == Effect::Found;
        let best = before.best_letter(misses_left)?;
        let best_chance = before.chance_of_letter(best);
        Some(Step {
            guess,
            is_word: matches!(turn.played, Move::Word(_)),
            hit,
            board,
            candidates: before.count(),
            candidates_after: after.count(),
            chance: chance as f32,
            best: best.key(),
            best_chance: best_chance as f32,
            verdict: Verdict::new(hit, chance, best_chance),
            last_few: last_few(&before, self.round.secret()),
            dodged: examples(after.dropped_since(&before)),
            kept: examples(after.words()),
        })
    }
}

fn last_few(candidates: &Candidates, secret: &Secret) -> Vec<String> {
    if candidates.count() > MAX_LAST_FEW {
        return Vec::new();
    }
    let mut spellings = candidates.spellings();
    spellings.sort();
    spellings.iter().map(|keys| punctuate(keys, secret)).collect()
}

/// Sets `keys` among the spaces, digits and punctuation that the board shows from the start.
fn punctuate(keys: &str, secret: &Secret) -> String {
    let mut keys = keys.chars();
    let cells = secret.cells().iter();
    cells
        .filter_map(|cell| if cell.key.is_some() { keys.next() } else { Some(cell.shown) })
        .collect()
}

/// The first few distinct words in listing order.
fn examples<'w>(words: impl Iterator<Item = &'w Word>) -> Vec<String> {
    let mut first: Vec<&Word> = Vec::new();
    for word in words {
        let place = first.partition_point(|it| it.listing_order() < word.listing_order());
        if place < MAX_EXAMPLES && !first.contains(&word) {
            first.insert(place, word);
            first.truncate(MAX_EXAMPLES);
        }
    }
    first.iter().map(|word| word.spelling.to_string()).collect()
}
