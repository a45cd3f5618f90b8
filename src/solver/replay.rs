//! A round played again from the start, with the candidates kept in step.

use super::candidates::Candidates;
use super::letters::{Letter, Letters};
use super::vocabulary::Vocabulary;
use super::word::Word;
use crate::game::{Effect, Move, Outcome, Round};

#[derive(Clone)]
pub struct Replay<'w> {
    pub round: Round,
    pub candidates: Candidates<'w>,
    /// Used to answer guesses, never to choose one.
    pub answer: Vec<&'w Word>,
}

impl<'w> Replay<'w> {
    /// With the secret and rules of `round`, and none of its moves.
    pub fn new(vocabulary: &'w Vocabulary, round: &Round) -> Self {
        Self {
            round: Round::new(round.secret().clone(), round.rules()),
            candidates: Candidates::new(
                vocabulary.options(),
                Letters::all(round.secret().language()),
            ),
            answer: vocabulary.answer(),
        }
    }

    pub fn play(&mut self, played: &Move) -> Option<()> {
        let effect = self.round.play(played.clone())?;
        let language = self.round.secret().language();
        match played {
            Move::Letter(key) => self.candidates.reveal(Letter::new(*key, language)?, &self.answer),
            Move::Word(_) if effect == Effect::Found => self.candidates.solve(&self.answer),
            Move::Word(keys) => self.candidates.rule_out(keys),
            Move::Slip(_) | Move::Clue | Move::GiveUp => {}
        }
        Some(())
    }

    pub fn best_letter(&self) -> Option<Letter> {
        self.candidates.best_letter(self.round.misses_left())
    }

    /// The round as it ends when `choose` makes every guess.
    pub fn play_out(mut self, mut choose: impl FnMut(&Self) -> Option<Letter>) -> Round {
        while self.round.outcome() == Outcome::Playing
            && let Some(letter) = choose(&self)
            && self.play(&Move::Letter(letter.key(self.round.secret().language()))).is_some()
        {
        }
        self.round
    }
}
