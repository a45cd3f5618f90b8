//! The count and par, in words.

use std::cmp::Ordering;

use crate::browser::intl;
use crate::records::statistics::count::Finish;

/// "2 under par".
pub fn against_par(count: i32, par: usize) -> String {
    let over = count - par as i32;
    match over.cmp(&0) {
        Ordering::Less => t!("count.under", count = -over),
        Ordering::Equal => t!("count.level"),
        Ordering::Greater => t!("count.over", count = over),
    }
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
