//! The daily word: one for each date, once for each player.

use time::Date;

use crate::game::Rules;
use crate::links::route::Route;
use crate::records::dailies;
use crate::records::details::Detail;
use crate::records::record::{Mode, Record};
use crate::words::daily;

use super::device::Device;
use super::mode::{Dealt, Failure, GameMode, NoRound};
use super::{players, tab};

pub struct Daily {
    pub date: Date,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoWord {
    NotYet,
    BeforeTheFirst,
}

/// A date's number, counted from 1, if its word may be played.
pub fn number(date: Date, today: Date) -> Result<usize, NoWord> {
    if date > today {
        Err(NoWord::NotYet)
    } else {
        daily::number(date).ok_or(NoWord::BeforeTheFirst)
    }
}

/// The date to open: yesterday's if midnight interrupted it, else today's.
pub fn current_date(device: &dyn Device) -> Date {
    let today = device.today();
    let is_interrupted = |&date: &Date| {
        unfinished(device, date).iter().any(|it| it.round.is_begun() && dailies::is_on_time(it))
            && played(device, date).is_none()
    };
    today.previous_day().filter(is_interrupted).unwrap_or(today)
}

/// The streak that today's word would add to, or `None` once that has been played.
pub fn streak_at_stake(device: &dyn Device) -> Option<usize> {
    let (storage, ids, today) = (device.storage(), players::current_ids(device), device.today());
    let is_unplayed =
        daily::number(today).is_some() && dailies::played(storage, &ids, today).is_none();
    is_unplayed.then(|| dailies::streak(storage, &ids, today))
}

fn played(device: &dyn Device, date: Date) -> Option<Record> {
    dailies::played(device.storage(), &players::current_ids(device), date)
}

fn unfinished(device: &dyn Device, date: Date) -> Vec<Record> {
    let mut rounds = players::unfinished_in(device, Mode::Daily);
    rounds.retain(|record| record.daily_date() == Some(date));
    rounds
}

impl GameMode for Daily {
    fn arrive<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        let date = self.date;
        Box::pin(async move {
            let resumed = || tab::resume(device, unfinished(device, date));
            if let Some(record) = played(device, date).or_else(resumed) {
                return Ok(record);
            }
            let player = device.player();
            let schedule = device.fetch(daily::SCHEDULE_URL).await.ok();
            let entry = schedule.and_then(|schedule| daily::entry(&schedule, date));
            let entry = entry.ok_or(NoRound::Failed(Failure::Words))?;
            Ok(Record {
                id: dailies::round_id(&player, date),
                source: date.to_string(),
                ..device.new_round(Mode::Daily, &player, &entry, Rules::Classic)
            })
        })
    }

    /// The schedule's clues keep clear of their words.
    fn clue(&self, record: &Record) -> String {
        record.clue.clone()
    }

    fn next<'a>(&'a self, _: &'a dyn Device) -> Dealt<'a> {
        Box::pin(async { Err(NoRound::Elsewhere(Route::Play)) })
    }

    fn has_one_round(&self) -> bool {
        true
    }

    fn note_move(&self, device: &dyn Device, record: &mut Record, _points: i32) {
        if record.is_finished() && device.today() != record.day {
            record.details.set(Detail::Ended, &device.today().to_string());
        }
    }
}
