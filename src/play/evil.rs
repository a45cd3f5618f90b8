//! Evil mode: the solver sees each guess first, and dodges it.

use rand::RngExt;

use crate::game::{Guess, Language, Secret};
use crate::records::preferences::Preferences;
use crate::records::record::{Mode, Record};
use crate::solver::evil::{DEFAULT_LENGTHS, LENGTHS};
use crate::solver::protocol::{Answer, Request};
use crate::words::list::Entry;

use super::device::{Device, Pending};
use super::mode::{Dealt, Dodge, Failure, GameMode, NoRound};
use super::{players, tab};

/// Puts a request to the solver, and gives `None` if it cannot be reached.
pub type Solver = Box<dyn Fn(Request) -> Pending<'static, Option<Answer>>>;

pub struct Evil {
    pub solver: Solver,
}

fn secret(word: &str) -> Result<Secret, Failure> {
    Secret::new(word, Language::English).map_err(|_| Failure::Opponent)
}

impl GameMode for Evil {
    /// Even a round to resume waits for an opening, which proves that the opponent is there.
    fn arrive<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        Box::pin(async move {
            let new = self.next(device).await?;
            Ok(tab::resume(device, players::unfinished_in(device, Mode::Evil)).unwrap_or(new))
        })
    }

    fn next<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        Box::pin(async move {
            let (choice, mut random) = (Preferences::load(device.storage()), device.random());
            let length = choice.evil_length.filter(|length| LENGTHS.contains(length));
            let length = length.unwrap_or_else(|| random.random_range(DEFAULT_LENGTHS));
            let secret =
                match (self.solver)(Request::Opening { length, seed: random.random() }).await {
                    Some(Answer::Secret(word)) => secret(&word).map_err(NoRound::Failed)?,
                    _ => return Err(NoRound::Failed(Failure::Opponent)),
                };
            let entry = Entry { secret, clue: String::new() };
            Ok(device.new_round(Mode::Evil, &device.player(), &entry, choice.evil_rules))
        })
    }

    fn dodge(
        &self,
        device: &dyn Device,
        record: &Record,
        guess: &Guess,
    ) -> Option<Pending<'static, Result<(Secret, Dodge), Failure>>> {
        let (round, seed) = (record.encode(), device.random().random());
        let answer = (self.solver)(match guess.clone() {
            Guess::Letter(letter) => Request::DodgeLetter { round, letter, seed },
            Guess::Word(word) => Request::DodgeWord { round, word, seed },
        });
        Some(Box::pin(async {
            let Some(Answer::Dodge { secret: word, escaped, words_left }) = answer.await else {
                return Err(Failure::Opponent);
            };
            Ok((secret(&word)?, Dodge { escaped, words_left }))
        }))
    }
}
