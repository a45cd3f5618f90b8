//! The page's side of the evil opponent. It has the worker dodge every letter while the player is
//! thinking, so that a guess is answered as quickly as in any other mode.

use leptos::prelude::*;
use rand::RngExt;

use crate::browser::random::rng;
use crate::browser::solver;
use crate::game::{Guess, Language, Move, Round, Secret};
use crate::records::record::Record;
use crate::worker::{Answer, Request};

/// The secret to answer each letter from, for as long as `round` stands as it is.
struct Plan {
    round: Round,
    secrets: Vec<(char, String)>,
}

/// Its methods give `None` if the worker or its dictionary failed.
#[derive(Clone, Copy, Default)]
pub struct Opponent {
    plan: StoredValue<Option<Plan>>,
}

impl Opponent {
    pub async fn opening(self, length: usize) -> Option<Secret> {
        ask_for_secret(Request::Opening { length, seed: rng().random() }).await
    }

    /// A failure here goes unsaid: the next guess asks again.
    pub async fn think_ahead(self, record: &Record) {
        let is_planned = self.plan.read_value().as_ref().is_some_and(|it| it.round == record.round);
        if is_planned || record.is_finished() {
            return;
        }
        let request = Request::DodgeEachLetter { round: record.encode(), seed: rng().random() };
        if let Some(Answer::SecretForEachLetter(secrets)) = solver::ask(&request).await {
            self.plan.set_value(Some(Plan { round: record.round.clone(), secrets }));
        }
    }

    /// The secret to answer `guess` from.
    pub async fn dodge(self, record: &Record, guess: Guess) -> Option<Secret> {
        if let Some(secret) = self.planned(&record.round, &guess) {
            return Some(secret);
        }
        let (round, seed) = (record.encode(), rng().random());
        let request = match guess {
            Guess::Letter(letter) => Request::DodgeLetter { round, letter, seed },
            Guess::Word(word) => Request::DodgeWord { round, word, seed },
        };
        ask_for_secret(request).await
    }

    fn planned(self, round: &Round, guess: &Guess) -> Option<Secret> {
        let Ok(Move::Letter(key)) = round.interpret(guess) else { return None };
        let plan = self.plan.read_value();
        let secrets = &plan.as_ref().filter(|plan| plan.round == *round)?.secrets;
        let (_, word) = secrets.iter().find(|(it, _)| *it == key)?;
        Secret::new(word, Language::English).ok()
    }
}

async fn ask_for_secret(request: Request) -> Option<Secret> {
    match solver::ask(&request).await? {
        Answer::Secret(word) => Secret::new(&word, Language::English).ok(),
        _ => None,
    }
}
