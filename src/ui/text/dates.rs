//! Dates in words.

use crate::calendar::Day;

pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

pub fn month_name(day: Day) -> &'static str {
    MONTHS[day.year_month_day().1 as usize - 1]
}

/// "March 2027".
pub fn month(day: Day) -> String {
    format!("{} {}", month_name(day), day.year_month_day().0)
}

/// "9 March 2027".
pub fn long(day: Day) -> String {
    format!("{} {}", day.year_month_day().2, month(day))
}

/// "9 Mar 2027".
pub fn short(day: Day) -> String {
    let (year, _, date) = day.year_month_day();
    format!("{date} {} {year}", &month_name(day)[..3])
}
