//! Dates and times as they are stored.

use time::{Date, Month};

/// The end of the year 9999, in milliseconds since 1970. Anything later is damage.
pub const LATEST_TIME: u64 = 253_402_300_799_999;

/// Reads `YYYY-MM-DD` and nothing else. `Date::parse` would bring every other form into the
/// openings.
pub fn parse(text: &str) -> Option<Date> {
    let number = |from, to| text.get(from..to)?.parse::<u8>().ok();
    let year = text.get(..4)?.parse().ok().filter(|&year| year > 0)?;
    let month = Month::try_from(number(5, 7)?).ok()?;
    let date = Date::from_calendar_date(year, month, number(8, 10)?).ok()?;
    is_written_in_full(text).then_some(date)
}

fn is_written_in_full(text: &str) -> bool {
    text.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte }).eq(*b"0000-00-00")
}
