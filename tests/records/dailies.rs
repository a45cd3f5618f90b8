//! Day streaks.

use hangman::records::dailies::{self, Streak};
use hangman::records::record::Record;
use hangman::records::record::mode::Mode;
use time::Duration;

use super::{LOST, Memory, WON, day, finish, record};

fn daily(player: &str, date: &str, begun_on: &str, moves: &str) -> Record {
    let id = dailies::round_id(player, day(date).into());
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
    dailies::streak(storage, &["ada".into(), "phone".into()], day(today)).days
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

/// From a day for each character, `x` if it was played, the last being today.
fn after(days: &str) -> (usize, usize, usize) {
    let date = |index: usize| day("2026-03-01") + Duration::days(index as i64);
    let played: Vec<_> = days.match_indices('x').map(|(index, _)| date(index)).collect();
    let Streak { days, best, rests, .. } = Streak::of(&played, date(days.len() - 1));
    (days, best, rests)
}

#[test]
fn seven_days_in_a_row_earn_a_rest_day_which_covers_one_that_is_missed() {
    assert_eq!(after("xxxxxx.x"), (1, 6, 0));
    assert_eq!(after("xxxxxxx."), (7, 7, 1));
    assert_eq!(after("xxxxxxx.."), (7, 7, 0));
    assert_eq!(after("xxxxxxx.x"), (8, 8, 0));
    assert_eq!(after("xxxxxxx..x"), (1, 7, 0));
}

#[test]
fn two_rest_days_can_be_held_and_the_next_takes_a_whole_week_to_earn() {
    let weeks = "x".repeat(28);
    assert_eq!(after(&weeks), (28, 28, 2));
    assert_eq!(after(&format!("{weeks}..x")), (29, 29, 0));
    assert_eq!(after(&format!("{weeks}...x")), (1, 28, 0));
    assert_eq!(after("xxxxxxxxxx.xxxxxx"), (16, 16, 0));
    assert_eq!(after("xxxxxxxxxx.xxxxxxx"), (17, 17, 1));
}
