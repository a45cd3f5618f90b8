//! Which word belongs to which date. `docs/formats.md` says how the schedule may be extended.

use time::Date;
use time::macros::date;

use crate::game::Language;

use super::entry::Entry;
use super::shipped;

pub const SCHEDULE_URL: &str = "daily/schedule.txt";

/// The date of daily word number 1.
pub const FIRST_DAY: Date = date!(2026 - 01 - 01);

/// Dates past the end of the schedule cycle through this many opening lines. Were it the
/// schedule's length instead, adding one line would change every later date's word.
const CYCLE: usize = 1461;

/// Counted from 1, or `None` before the first day.
pub fn number(day: Date) -> Option<usize> {
    usize::try_from(day.to_julian_day() - FIRST_DAY.to_julian_day()).ok().map(|index| index + 1)
}

/// Every daily word has a clue, so a line without one is not from the schedule.
pub fn entry(schedule: &str, day: Date) -> Option<Entry> {
    let index = number(day)? - 1;
    let line = |index| shipped::lines(schedule).nth(index);
    shipped::entry(line(index).or_else(|| line(index % CYCLE))?, Language::English)
        .filter(|entry| !entry.clue.is_empty())
}
