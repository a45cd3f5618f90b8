//! The count and par, in words.

use std::cmp::Ordering;

use crate::browser::intl;
use crate::game::{Move, Outcome, Round};
use crate::records::statistics::count::{FOR_A_BOLD_SOLVE, FOR_THE_CLUE, Finish, is_solve_bold};

/// "2 under par".
pub fn against_par(count: i32, par: usize) -> String {
    let over = count - par as i32;
    match over.cmp(&0) {
        Ordering::Less => t!("count.under", count = -over),
        Ordering::Equal => t!("count.level"),
        Ordering::Greater => t!("count.over", count = over),
    }
}

/// What a win's count is made of: "1 miss", "bonus −1".
pub fn made_of(round: &Round) -> Vec<String> {
    let signed = |part: i32| intl::signed_number(part.into());
    let parts = [
        Some(t!("app.misses", count = round.misses())),
        round.has_played(&Move::Clue).then(|| t!("count.clue", number = signed(FOR_THE_CLUE))),
        is_solve_bold(round).then(|| t!("count.bonus", number = signed(FOR_A_BOLD_SOLVE))),
    ];
    parts.into_iter().flatten().filter(|_| round.outcome() == Outcome::Won).collect()
}

/// The count alone, where a heading says what it is.
pub fn figure(finish: Finish) -> String {
    match finish {
        Finish::Won(count) => intl::number(count.into()),
        Finish::Lost => t!("history.lost"),
    }
}

/// Who took a word. `own` is how the player's finish compares with that of `other`.
pub fn taken(own: Ordering, other: &str) -> String {
    match own {
        Ordering::Less => t!("count.taken-by-you"),
        Ordering::Equal => t!("count.tied"),
        Ordering::Greater => t!("count.taken-by", name = other),
    }
}
