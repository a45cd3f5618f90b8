//! What sets one way to play apart from the others.

use crate::game::{Guess, Secret};
use crate::links::route::Route;
use crate::records::details::Detail;
use crate::records::record::Record;
use crate::words::blanking::blank_out;

use super::device::{Device, Pending};

/// What could not be fetched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Words,
    Opponent,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoRound {
    Failed(Failure),
    /// Every word has been played.
    UsedUp,
    /// The next round starts on another screen.
    Elsewhere(Route),
}

/// What an opponent made of a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dodge {
    /// A word that the guess would have hit, if it was made to miss.
    pub escaped: Option<String>,
    /// How many words still fit the board.
    pub words_left: usize,
}

pub type Dealt<'a> = Pending<'a, Result<Record, NoRound>>;

pub trait GameMode {
    /// The round to show on arrival: one to resume, or else a new one.
    fn arrive<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a>;

    /// The round that follows Start New Game.
    fn next<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        self.arrive(device)
    }

    /// Whether there is one word only. It is saved at the first move, and Start New Game leaves it
    /// for later rather than giving it up.
    fn has_one_round(&self) -> bool {
        false
    }

    /// Whether leaving `record`, unfinished, for a new game would be giving it up.
    fn is_at_stake(&self, record: &Record) -> bool {
        record.round.is_begun()
    }

    /// The clue for as long as the word is hidden. One that a person wrote may use the word.
    fn clue(&self, record: &Record) -> String {
        match record.details.get(Detail::Pack) {
            Some(_) => record.clue.clone(),
            None => blank_out(record.round.secret(), &record.clue),
        }
    }

    /// Whether its rounds are saved at all.
    fn counts(&self) -> bool {
        true
    }

    /// Whether something that `record` cannot be scored without has been deleted since the deal.
    fn has_lost_its_setup(&self, _: &dyn Device, _: &Record) -> bool {
        false
    }

    /// Checks that there will be a next round, before the player gives this one up for it.
    fn check_next<'a>(&'a self, _: &'a dyn Device) -> Pending<'a, Result<(), Failure>> {
        Box::pin(async { Ok(()) })
    }

    /// Lets an opponent see a guess first, and choose the secret that answers it.
    fn dodge(
        &self,
        _: &dyn Device,
        _: &Record,
        _: &Guess,
    ) -> Option<Pending<'static, Result<(Secret, Dodge), Failure>>> {
        None
    }

    /// Adds the mode's details to a round after a move that scored `points`.
    fn note_move(&self, _: &dyn Device, _: &mut Record, _points: i32) {}
}
