//! The daily schedule. `records/frozen.rs` pins its words.

use std::collections::HashSet;

use hangman::words::daily::{self, FIRST_DAY};
use hangman::words::entry::MAX_CLUE_CHARACTERS;
use time::macros::date;
use time::{Date, Duration};

const SCHEDULE: &str = include_str!("../../public/daily/schedule.txt");
const CYCLE: i64 = 1461;

fn length() -> i64 {
    SCHEDULE.lines().filter(|line| !line.starts_with('#')).count() as i64
}

fn day(index: i64) -> Date {
    FIRST_DAY + Duration::days(index)
}

fn word(schedule: &str, index: i64) -> String {
    daily::entry(schedule, day(index)).unwrap().secret.text().to_owned()
}

#[test]
fn numbers_count_from_the_first_day() {
    let dates = [date!(2025 - 12 - 31), date!(2026 - 01 - 01), date!(2027 - 01 - 01)];
    assert_eq!(dates.map(daily::number), [None, Some(1), Some(366)]);
    assert_eq!(daily::entry(SCHEDULE, day(-1)), None);
}

#[test]
fn every_line_is_playable_and_has_a_clue() {
    for index in 0..length() {
        let entry = daily::entry(SCHEDULE, day(index));
        let clue = entry.unwrap_or_else(|| panic!("word {} is unplayable", index + 1)).clue;
        assert!((1..=MAX_CLUE_CHARACTERS).contains(&clue.trim().chars().count()), "{index}");
    }
}

#[test]
fn four_years_pass_without_a_repeat() {
    let words: HashSet<_> = (0..CYCLE).map(|index| word(SCHEDULE, index).to_lowercase()).collect();
    assert_eq!(words.len(), 1461);
}

#[test]
fn the_schedule_cycles_instead_of_running_out() {
    for index in [length(), length() + 1, 20 * 366, (Date::MAX - FIRST_DAY).whole_days()] {
        assert_eq!(word(SCHEDULE, index), word(SCHEDULE, index % CYCLE));
    }
}

#[test]
fn appending_a_line_changes_no_other_date() {
    let longer = format!("{SCHEDULE}# A comment takes no date.\nzyzzyva\tA weevil\n");
    let changed = (0..length() + CYCLE + 10).filter(|&it| word(&longer, it) != word(SCHEDULE, it));
    assert_eq!(changed.collect::<Vec<_>>(), [length()]);
    assert_eq!(word(&longer, length()), "zyzzyva");
}

#[test]
fn a_page_that_is_not_the_schedule_gives_no_word() {
    for text in ["", "<!doctype html>\n<title>Not found</title>", "\t"] {
        assert_eq!(daily::entry(text, FIRST_DAY), None);
    }
}
