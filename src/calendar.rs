//! Calendar dates. Days are counted by date, never by elapsed hours, so neither daylight saving
//! nor travel can make one longer or shorter.

use std::fmt;
use std::ops::{Add, Sub};

/// A date with no time zone, held as days since 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(i32);

const fn is_leap(year: i32) -> bool {
    year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
}

const fn days_in_month(year: i32, month: i32) -> i32 {
    match month {
        2 => 28 + is_leap(year) as i32,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

const fn days_before_year(year: i32) -> i32 {
    const LEAP_DAYS_BEFORE_1970: i32 = 477;
    let past = year - 1;
    (year - 1970) * 365 + past / 4 - past / 100 + past / 400 - LEAP_DAYS_BEFORE_1970
}

impl Day {
    /// Gives `None` for a date that does not exist. Months and days count from 1.
    pub const fn new(year: i32, month: i32, day: i32) -> Option<Self> {
        if !matches!((year, month), (1..=9999, 1..=12))
            || day < 1
            || day > days_in_month(year, month)
        {
            return None;
        }
        let mut days = days_before_year(year) + day - 1;
        let mut earlier_month = 1;
        while earlier_month < month {
            days += days_in_month(year, earlier_month);
            earlier_month += 1;
        }
        Some(Self(days))
    }

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-');
        let mut number = |digits: usize| {
            let part =
                parts.next().filter(|part| part.len() == digits && !part.starts_with('+'))?;
            part.parse().ok()
        };
        let day = Self::new(number(4)?, number(2)?, number(2)?)?;
        parts.next().is_none().then_some(day)
    }

    pub fn year_month_day(self) -> (i32, i32, i32) {
        let mut year = 1970 + self.0.div_euclid(365) + 2;
        while days_before_year(year) > self.0 {
            year -= 1;
        }
        let (mut month, mut day) = (1, self.0 - days_before_year(year) + 1);
        while day > days_in_month(year, month) {
            day -= days_in_month(year, month);
            month += 1;
        }
        (year, month, day)
    }

    pub fn days_since_monday(self) -> i32 {
        // 1970-01-01 was a Thursday.
        (self.0 + 3).rem_euclid(7)
    }

    pub fn first_of_month(self) -> Self {
        self - (self.year_month_day().2 - 1)
    }

    pub fn first_of_next_month(self) -> Self {
        (self.first_of_month() + 31).first_of_month()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.year_month_day();
        write!(formatter, "{year:04}-{month:02}-{day:02}")
    }
}

impl Add<i32> for Day {
    type Output = Self;

    fn add(self, days: i32) -> Self {
        Self(self.0 + days)
    }
}

impl Sub<i32> for Day {
    type Output = Self;

    fn sub(self, days: i32) -> Self {
        Self(self.0 - days)
    }
}

impl Sub for Day {
    type Output = i32;

    fn sub(self, earlier: Self) -> i32 {
        self.0 - earlier.0
    }
}
