//! The statistics screen.

use crate::game::{Language, Move};
use crate::records::record::{Mode, Record};
use crate::records::stats::{MANY_MISSES, Rate};

use super::{app, counted, labels, misses};

pub const HEADING: &str = "Statistics";
pub const SWITCH_PLAYER: &str = "Switch player";
pub const PLAYED: &str = "Played";
pub const WON: &str = "Won";
pub const LOST: &str = "Lost";
pub const WIN_RATE: &str = "Win rate";
pub const STREAK: &str = "Current streak";
pub const BEST_STREAK: &str = "Best streak";
pub const DAY_STREAK: &str = "Daily word streak";
pub const TOTAL_SCORE: &str = "Total score";
pub const BEST_SCORE: &str = "Best score";

pub const MODE: &str = "Mode";
pub const ALL: &str = "All";
pub const ALL_BUT_EVIL: &str = "All but evil";
pub const NO_MATCHES: &str = "No rounds match these filters.";
pub const EMPTY_HEADING: &str = "A clean slate";
pub const EMPTY: &str =
    "Finish a round and your record begins here: streaks, charts and every word you have played.";
pub const FIRST_GAME: &str = "Play your first game";

pub const SHOW_NUMBERS: &str = "Show the numbers";
pub const MISSES: &str = "Misses per round";
pub const MISSES_CHART: &str = "Bar chart of rounds won by number of misses, and rounds lost";
pub const MISSES_COLUMNS: [&str; 2] = ["Misses", "Rounds"];
pub const TREND: &str = "Win rate over time";
pub const TREND_CHART: &str = "Line chart of the win rate, from the first rounds to the latest";
pub const TREND_COLUMNS: [&str; 2] = ["Rounds up to", "Won"];
pub const CALENDAR: &str = "Days played";
pub const CALENDAR_CHART: &str = "Calendar of recent weeks, shaded by rounds played";
pub const CALENDAR_COLUMNS: [&str; 2] = ["Date", "Rounds"];
pub const LETTERS: &str = "Hit rate per letter";
pub const LETTERS_CHART: &str = "Keyboard with each key filled as far as its hit rate";
pub const LETTERS_COLUMNS: [&str; 2] = ["Letter", "Found"];

pub const HISTORY: &str = "History";
pub const NEWER: &str = "Newer";
pub const OLDER: &str = "Older";
pub const FOUND: &str = ", found";
pub const MISSED: &str = ", missed";

pub fn unreadable(count: usize) -> String {
    let records = counted(count, "saved record is", "saved records are");
    format!(
        "{records} damaged or from a newer version, and not counted. Nothing was deleted, and backups include it all."
    )
}

pub fn evil_apart(wins: Rate) -> String {
    format!(
        "Evil mode is counted apart: {} won of {}. Choose it under Mode to see more.",
        wins.hits, wins.tries
    )
}

pub fn miss_count(count: usize) -> String {
    format!("{count}{}", if count == MANY_MISSES { "+" } else { "" })
}

pub fn rate(rate: Rate) -> String {
    format!(
        "{}% ({} of {})",
        rate.percent(),
        app::number(rate.hits as i64),
        app::number(rate.tries as i64)
    )
}

pub fn letters_note(language: Language) -> String {
    format!("Per cent of tries that hit, in {}.", labels::language(language))
}

pub fn page_of(page: usize, pages: usize) -> String {
    format!("Page {page} of {pages}")
}

pub fn played(played: &Move) -> String {
    match played {
        Move::Letter(key) => key.to_string(),
        Move::Word(word) => word.clone(),
        Move::Slip(_) => "slip".to_owned(),
        Move::Clue => "clue".to_owned(),
        Move::GiveUp => "gave up".to_owned(),
    }
}

pub fn circumstances(record: &Record) -> String {
    let source = match record.mode {
        _ if record.source.is_empty() => String::new(),
        Mode::TwoPlayer | Mode::Challenge => format!("set by {}", record.source),
        _ => record.source.clone(),
    };
    let rules = labels::rules(record.round.rules());
    let facts =
        [labels::mode(record.mode), &source, rules, &misses(record.round.misses()), &record.clue];
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}
