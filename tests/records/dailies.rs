//! Day streaks.

use hangman::records::dailies;
use hangman::records::record::Record;
use hangman::records::record::mode::Mode;

use super::{LOST, Memory, WON, day, finish, record};

fn daily(player: &str, date: &str, begun_on: &str, moves: &str) -> Record {
    let id = dailies::round_id(player, day(date));
    let (mode, source) = (Mode::Daily, date.to_owned());
    Record { mode, source, day: day(begun_on), ..record(&id, player, moves) }
}

fn played_on(dates: &[&str]) -> Memory {
    let storage = Memory::new();
    for date in dates {
        finish(&storage, &daily("ada", date, date, WON));
    }
    storage
}

fn streak(storage: &Memory, today: &str) -> usize {
    dailies::streak(storage, &["ada".into(), "phone".into()], day(today))
}

#[test]
fn a_streak_stands_until_a_whole_date_is_missed() {
    let storage = played_on(&["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"]);
    let on = |today| streak(&storage, today);
    assert_eq!(["2028-03-01", "2028-03-02", "2028-03-03"].map(on), [3, 3, 0]);
}

#[test]
fn a_lost_word_and_another_device_keep_the_streak_but_another_player_does_not() {
    let storage = played_on(&["2026-12-30"]);
    finish(&storage, &daily("bob", "2026-12-29", "2026-12-29", WON));
    finish(&storage, &daily("ada", "2026-12-31", "2026-12-31", LOST));
    finish(&storage, &daily("phone", "2027-01-01", "2027-01-01", WON));
    assert_eq!(streak(&storage, "2027-01-01"), 3);
}

#[test]
fn the_archive_does_not_mend_a_streak() {
    let storage = played_on(&["2026-03-01", "2026-03-03"]);
    finish(&storage, &daily("ada", "2026-03-02", "2026-03-03", WON));
    assert_eq!(streak(&storage, "2026-03-03"), 1);
}

#[test]
fn travelling_back_across_the_date_line_keeps_the_streak() {
    assert_eq!(streak(&played_on(&["2026-03-01", "2026-03-02"]), "2026-03-01"), 2);
}
