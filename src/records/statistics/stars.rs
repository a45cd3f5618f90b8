//! How well a round went, in stars. They follow from its moves, so old rounds have them too.

use crate::game::{Move, Outcome, Round};

pub const MOST_STARS: usize = 3;
const MOST_MISSES_FOR_ALL_STARS: usize = 2;

/// Gives `None` while the round goes on.
pub fn stars(round: &Round) -> Option<usize> {
    Some(match round.outcome() {
        Outcome::Playing => return None,
        Outcome::Lost => 0,
        Outcome::Won if round.has_played(&Move::Clue) => 1,
        Outcome::Won if round.misses() > MOST_MISSES_FOR_ALL_STARS => 2,
        Outcome::Won => MOST_STARS,
    })
}
