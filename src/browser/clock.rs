//! The time and the local date.

use std::cell::Cell;

use js_sys::Date;
use time::Month;

use crate::records::storage::dates::LATEST_TIME;

/// Milliseconds since 1970. It never repeats or runs backwards in one tab, so rounds keep their order.
pub fn now() -> u64 {
    thread_local!(static LAST: Cell<u64> = const { Cell::new(0) });
    LAST.set((Date::now() as u64).max(LAST.get() + 1).min(LATEST_TIME));
    LAST.get()
}

/// The local date.
pub fn today() -> time::Date {
    let now = Date::new_0();
    let month = Month::January.nth_next(now.get_month() as u8);
    time::Date::from_calendar_date(now.get_full_year() as i32, month, now.get_date() as u8)
        .unwrap_or(time::Date::MAX)
}

/// The browser finds the next midnight, since a day may have 23 or 25 hours.
pub fn seconds_until_tomorrow() -> u64 {
    let now = Date::new_0();
    let (month, tomorrow) = (now.get_month() as i32, now.get_date() as i32 + 1);
    let midnight = Date::new_with_year_month_day(now.get_full_year(), month, tomorrow);
    ((midnight.get_time() - now.get_time()) / 1000.0).ceil() as u64
}
