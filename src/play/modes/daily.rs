//! The daily word: one for each date, once for each player.

use time::Date;

use crate::game::{Language, Rules};
use crate::links::route::Route;
use crate::play::device::Device;
use crate::play::mode::{Dealt, Failure, GameMode, NoRound};
use crate::play::{players, tab};
use crate::records::dailies;
use crate::records::preferences::Preferences;
use crate::records::record::Record;
use crate::records::record::details::Detail;
use crate::records::record::mode::Mode;
use crate::text::{labels, locale};
use crate::words::daily;

pub struct Daily {
    pub date: Date,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoWord {
    #[error("the date is to come")]
    NotYet,
    #[error("the date is before the first word")]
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

pub fn streak(device: &dyn Device) -> usize {
    dailies::streak(device.storage(), &players::current_ids(device), device.today())
}

/// Each date, and whether its word was won, if it was played.
pub fn results(
    device: &dyn Device,
    dates: impl Iterator<Item = Date>,
) -> Vec<(Date, Option<bool>)> {
    let ids = players::current_ids(device);
    let won = |date| dailies::played(device.storage(), &ids, date).map(|it| it.is_won());
    dates.map(|date| (date, won(date))).collect()
}

/// The streak that today's word would add to, or `None` once that has been played.
pub fn streak_at_stake(device: &dyn Device) -> Option<usize> {
    let (storage, ids, today) = (device.storage(), players::current_ids(device), device.today());
    let is_unplayed =
        daily::number(today).is_some() && dailies::played(storage, &ids, today).is_none();
    is_unplayed.then(|| dailies::streak(storage, &ids, today))
}

/// It is nobody's yet.
pub fn round_of(schedule: &str, date: Date, now: u64, today: Date) -> Option<Record> {
    let record =
        Record::new(Mode::Daily, &daily::entry(schedule, date)?, Rules::Classic, now, today);
    Some(Record { source: date.to_string(), ..record })
}

pub fn heading(date: Date) -> Option<String> {
    Some(t!("daily.heading", number = daily::number(date)?.to_string()))
}

/// For a player whose other words are in `language`.
pub fn caption(date: Date, language: Language) -> String {
    if labels::is_english_foreign(language) {
        t!("app.in-english")
    } else {
        locale().short_date(date)
    }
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
    fn heading(&self) -> Option<String> {
        heading(self.date)
    }

    fn caption(&self, device: &dyn Device, _: Option<&Record>) -> String {
        caption(self.date, Preferences::load(device.storage()).language)
    }

    fn arrive<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        let date = self.date;
        Box::pin(async move {
            let resumed = || tab::resume(device, unfinished(device, date));
            if let Some(record) = played(device, date).or_else(resumed) {
                return Ok(record);
            }
            let player = device.player();
            let schedule = device.fetch(daily::SCHEDULE_URL).await.ok();
            let record = schedule.and_then(|it| round_of(&it, date, device.now(), device.today()));
            Ok(Record {
                id: dailies::round_id(&player, date),
                player,
                ..record.ok_or(Failure::Words)?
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
