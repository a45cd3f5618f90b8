//! Asking the coach about a finished round.

use crate::browser::solver;
use crate::game::Language;
use crate::records::record::Record;
use crate::records::record::mode::Mode;
use crate::records::rounds;
use crate::solver::protocol::{Answer, Request};
use crate::solver::{Review, has_dictionary};

use super::app::AppState;
use super::history::Records;

#[derive(Clone, Copy, PartialEq, Debug, thiserror::Error)]
pub enum NoReview {
    #[error("there is no such round")]
    NoRound,
    #[error("the coach lacks the language")]
    NoDictionary(Language),
    #[error("the coach could not be reached")]
    Failed,
}

impl AppState {
    /// Of the round with `id` or, without one, the current player's latest.
    pub async fn review(self, id: Option<String>) -> Result<(Record, Review), NoReview> {
        let record = match id {
            Some(id) => self.load(|storage| rounds::find(storage, &id)),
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
}

/// The coach's misses on the same word, if it knows the word and can be reached.
pub async fn par_of(record: Record) -> Option<usize> {
    let language = record.round.secret().language();
    // The evil opponent's word did not stand still.
    if !has_dictionary(language) || record.mode == Mode::Evil {
        return None;
    }
    match solver::ask(language, Request::Par { round: record.encode() }).await {
        Some(Answer::Par(par)) => par,
        _ => None,
    }
}
