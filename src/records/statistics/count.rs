//! A round's count, which measures skill as points do not. Lower is better.

use crate::game::{Move, Outcome, Round, Rules};

pub const FOR_THE_CLUE: i32 = 2;
pub const FOR_A_BOLD_SOLVE: i32 = -1;
const FOR_LOSING: i32 = 3;
/// How many different letters must still be hidden for a solve to be bold.
pub const BOLD_FROM: usize = 3;

/// How a round ended, the best first. Any two losses are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    Won(i32),
    Lost,
}

impl Finish {
    pub fn of(round: &Round) -> Self {
        count(round).map_or(Self::Lost, Self::Won)
    }
}

/// Whether the right word, given with the letters found so far, earns the bonus.
pub fn is_solve_bold(round: &Round) -> bool {
    let keys = round.secret().distinct_keys();
    keys.iter().filter(|&&key| round.key_found(key).is_none()).count() >= BOLD_FROM
}

/// Only a win has one.
pub fn count(round: &Round) -> Option<i32> {
    (round.outcome() == Outcome::Won).then(|| {
        let clue = if round.has_played(&Move::Clue) { FOR_THE_CLUE } else { 0 };
        let bonus = if is_solve_bold(round) { FOR_A_BOLD_SOLVE } else { 0 };
        round.misses() as i32 + clue + bonus
    })
}

/// What a finished round adds to an average. One that was given up has the misses of one that was
/// played out, or giving up would be the way to improve.
pub fn in_an_average(round: &Round) -> i32 {
    let played_out = round.misses_allowed().min(Rules::Classic.misses_allowed(round.secret()));
    count(round).unwrap_or(round.misses().max(played_out) as i32 + FOR_LOSING)
}
