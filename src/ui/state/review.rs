//! Asking the coach about a finished round.

use crate::browser::solver;
use crate::game::Language;
use crate::links::route::Route;
use crate::play::tab;
use crate::records::record::Record;
use crate::records::rounds;
use crate::solver::protocol::{Answer, Request};
use crate::solver::{Review, has_dictionary};

use super::app::AppState;
use super::history::Records;

#[derive(Clone, Copy, PartialEq)]
pub enum NoReview {
    NoRound,
    NoDictionary(Language),
    Failed,
}

impl AppState {
    /// Of the round with `id` or, without one, the current player's latest.
    pub async fn review(self, id: Option<String>) -> Result<(Record, Review), NoReview> {
        let record = match id {
            Some(id) => self.finished_round(&id),
            None => {
                let (name, Records { rounds, roster, .. }) =
                    (self.player_name(), Records::load().await);
                rounds.into_iter().rfind(|record| roster.belongs_to(&record.player, &name))
            }
        };
        let record = record.ok_or(NoReview::NoRound)?;
        let language = record.round.secret().language();
        if !has_dictionary(language) {
            return Err(NoReview::NoDictionary(language));
        }
        match solver::ask(language, Request::Review { round: record.encode() }).await {
            Some(Answer::Review(review)) => Ok((record, review)),
            _ => Err(NoReview::Failed),
        }
    }

    pub fn finished_round(self, id: &str) -> Option<Record> {
        self.read(|device| rounds::find(device.storage(), id))
    }

    /// The screen that a round ended on, if it is the last that this tab played.
    pub fn screen_of_ending(self, round_id: &str) -> Option<Route> {
        self.read(|device| tab::screen_of_ending(device, round_id))
    }
}

/// The coach's misses on the same word, if it has a dictionary and can be reached.
pub async fn par_of(record: Record) -> Option<usize> {
    let language = record.round.secret().language();
    if !has_dictionary(language) {
        return None;
    }
    match solver::ask(language, Request::Par { round: record.encode() }).await {
        Some(Answer::Par(par)) => Some(par),
        _ => None,
    }
}
