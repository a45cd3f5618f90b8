//! Whether a player is getting better: their recent rounds against par.

use time::{Date, Duration};

use crate::records::record::Record;
use crate::records::record::details::Detail;
use crate::records::record::mode::Mode;

pub const WEEKS: usize = 12;
/// With fewer rounds than this, no direction is told.
pub const FEWEST_ROUNDS: usize = 20;
/// How many standard errors from level a slope must be. Luck does that about once in 40 times, each way.
const SURE_ENOUGH: f64 = 2.0;
/// A smaller change than this is not worth telling, however sure.
const LEAST_CHANGE: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    /// With the averages of the earliest third of the rounds, and of the latest.
    Better(f64, f64),
    Worse(f64, f64),
    Steady(f64),
    /// With how many more rounds it needs.
    TooSoon(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Week {
    pub monday: Date,
    pub rounds: usize,
    /// Over par, or under it if negative. A week with no rounds has none.
    pub average: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trend {
    /// Oldest first, ending with this one.
    pub weeks: Vec<Week>,
    pub direction: Direction,
}

pub fn monday_of(date: Date) -> Date {
    date.saturating_sub(Duration::days(date.weekday().number_days_from_monday().into()))
}

fn first_monday(today: Date) -> Date {
    monday_of(today).saturating_sub(Duration::weeks(WEEKS as i64 - 1))
}

/// Whether a round is recent, and was played on the coach's terms: a list's words are known
/// beforehand, and the coach has no free clue.
pub fn is_measured(record: &Record, today: Date) -> bool {
    (first_monday(today)..=today).contains(&record.day)
        && !record.mode.is_counted_apart()
        && record.mode != Mode::List
        && record.details.get(Detail::Clue).is_none()
}

impl Trend {
    /// From each round's date and how far over par it was, oldest first.
    pub fn of(rounds: &[(Date, i32)], today: Date) -> Self {
        let week = |index| {
            let monday = first_monday(today).saturating_add(Duration::weeks(index as i64));
            let in_week = rounds.iter().filter(|(day, _)| monday_of(*day) == monday);
            let results: Vec<_> = in_week.map(|&(_, over)| f64::from(over)).collect();
            let average = (!results.is_empty()).then(|| mean(&results));
            Week { monday, rounds: results.len(), average }
        };
        let results: Vec<_> = rounds.iter().map(|&(_, over)| f64::from(over)).collect();
        Self { weeks: (0..WEEKS).map(week).collect(), direction: direction(&results) }
    }
}

fn direction(results: &[f64]) -> Direction {
    if results.len() < FEWEST_ROUNDS {
        return Direction::TooSoon(FEWEST_ROUNDS - results.len());
    }
    let third = results.len() / 3;
    let (then, now) = (mean(&results[..third]), mean(&results[results.len() - third..]));
    match slope_in_errors(results) {
        slope if slope <= -SURE_ENOUGH && then - now >= LEAST_CHANGE => {
            Direction::Better(then, now)
        }
        slope if slope >= SURE_ENOUGH && now - then >= LEAST_CHANGE => Direction::Worse(then, now),
        _ => Direction::Steady(mean(results)),
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The slope of the least-squares line through `values`, over its standard error.
fn slope_in_errors(values: &[f64]) -> f64 {
    let (size, average) = (values.len() as f64, mean(values));
    let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
    for (place, value) in values.iter().enumerate() {
        let (x, y) = (place as f64 - (size - 1.0) / 2.0, value - average);
        (xx, xy, yy) = (xx + x * x, xy + x * y, yy + y * y);
    }
    xy * ((size - 2.0) / (xx * yy - xy * xy).max(f64::EPSILON)).sqrt()
}
