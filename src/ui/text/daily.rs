//! The daily word and its archive.

use crate::calendar::Day;
use crate::words::daily::FIRST_DAY;

use super::{counted, dates};

pub const NOT_TODAY: &str = "Not that day";
pub const TODAYS_WORD: &str = "Today's word";
pub const ARCHIVE: &str = "Archive";
pub const ARCHIVE_HEADING: &str = "Daily archive";
pub const ARCHIVE_NOTE: &str = "Finish each word on its own day to build a streak. Catching up here counts in your statistics, but does not mend one.";
pub const EARLIER: &str = "Earlier";
pub const LATER: &str = "Later";

pub fn heading(number: usize) -> String {
    format!("Daily #{number}")
}

pub fn too_early(day: Day) -> String {
    format!("No peeking! That word is not out yet. Please come back on {}.", dates::long(day))
}

pub fn before_the_first() -> String {
    format!("There was no word that day: the first was on {}.", dates::long(FIRST_DAY))
}

pub fn streak(days: usize) -> String {
    format!("Streak: {}", counted(days, "day", "days"))
}

pub fn countdown(seconds: u64) -> String {
    format!("Next word in {}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

pub fn archive_date(day: Day, won: Option<bool>) -> String {
    let result = won.map_or("not played", |won| if won { "won" } else { "lost" });
    format!("{}, {result}", dates::long(day))
}
