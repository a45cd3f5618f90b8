//! A player's daily rounds. Their ids follow from the player and the date, which makes each date
//! count once and lets the streak be read without loading the whole history.

use crate::calendar::Day;

use super::record::Record;
use super::rounds::{self, Slot, once_id};
use super::storage::Storage;

/// The date's part of a round's id.
pub fn tag(day: Day) -> String {
    format!("d{day}")
}

/// Whether the round was begun on its own date, and not from the archive.
fn is_on_time(record: &Record) -> bool {
    Day::parse(&record.source) == Some(record.day)
}

/// Dates in a row whose word was begun on the day and played to its end. The streak stands until
/// a whole date has been missed.
pub fn streak(storage: &dyn Storage, player_ids: &[String], today: Day) -> usize {
    let counts = |day: &Day| {
        let round = |player: &String| rounds::finished(storage, &once_id(player, &tag(*day)));
        player_ids.iter().filter_map(round).any(|record| is_on_time(&record))
    };
    // A traveller who has crossed the date line eastwards may have played tomorrow's already.
    let Some(latest) = [today + 1, today, today - 1].into_iter().find(counts) else {
        return 0;
    };
    (0..).map(|back| latest - back).take_while(counts).count()
}

/// The date to open: yesterday's if midnight interrupted it, else today's.
pub fn current(storage: &dyn Storage, player: &str, today: Day) -> Day {
    let interrupted = Slot::of(player, &tag(today - 1))
        .unfinished(storage)
        .is_some_and(|record| record.round.is_begun() && is_on_time(&record));
    if interrupted { today - 1 } else { today }
}
