//! A player's daily rounds. Their ids follow from the player and the date, which lets the streak be
//! read without loading the whole history.

use time::Date;

use super::record::Record;
use super::record::details::Detail;
use super::rounds;
use super::storage::{Storage, dates};

pub fn round_id(player: &str, date: Date) -> String {
    format!("{player}-d{date}")
}

/// The finished round that counts for `date`, under any of one player's ids.
pub fn played(storage: &dyn Storage, player_ids: &[String], date: Date) -> Option<Record> {
    rounds::first_to_end(attempts(storage, player_ids, date))
}

fn attempts(
    storage: &dyn Storage,
    player_ids: &[String],
    date: Date,
) -> impl Iterator<Item = Record> {
    let twin = move |record: &Record| rounds::find(storage, &[&record.id, rounds::TWIN].concat());
    player_ids.iter().flat_map(move |player| {
        std::iter::successors(rounds::find(storage, &round_id(player, date)), twin)
    })
}

/// Whether the round was begun on its own date, and went on past one midnight at most.
pub fn is_on_time(record: &Record) -> bool {
    let ended = record.details.get(Detail::Ended).and_then(dates::parse);
    record.daily_date() == Some(record.day)
        && ended.is_none_or(|ended| ended.previous_day() <= Some(record.day))
}

/// Dates in a row whose word was played on time to its end. The streak stands until a whole date
/// has been missed.
pub fn streak(storage: &dyn Storage, player_ids: &[String], today: Date) -> usize {
    let counts = |date: &Date| attempts(storage, player_ids, *date).any(|it| is_on_time(&it));
    // A traveller who has crossed the date line eastwards may have played tomorrow's already.
    let recent = [today.next_day(), Some(today), today.previous_day()];
    let latest = recent.into_iter().flatten().find(counts);
    std::iter::successors(latest, |date| date.previous_day()).take_while(counts).count()
}
