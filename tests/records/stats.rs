use hangman::game::{Language, Rules};
use hangman::records::history::History;
use hangman::records::players::roster::Roster;
use hangman::records::record::Record;
use hangman::records::record::mode::Mode;
use hangman::records::statistics::{self, Filter, Rate, Summary};
use time::Duration;

use super::{LOST, WON, day, frozen_storage, record};

/// One round a day from the first of March.
fn played(moves: &[&str]) -> Vec<Record> {
    let on_its_day = |(moves, days)| Record {
        day: day("2026-03-01") + Duration::days(days),
        ..record("id", "ada", moves)
    };
    moves.iter().copied().zip(0..).map(on_its_day).collect()
}

fn all(rounds: &[Record]) -> Vec<&Record> {
    rounds.iter().collect()
}

fn rate(hits: usize, tries: usize) -> Rate {
    Rate { hits, tries }
}

#[test]
fn the_summary_counts_wins_streaks_and_scores() {
    let rounds = played(&[WON, WON, "ZCAT", LOST, "XYCAT"]);
    let summary = Summary {
        wins: rate(4, 5),
        streak: 1,
        best_streak: 3,
        total_score: 474,
        best_score: Some(130),
    };
    assert_eq!(Summary::of(&all(&rounds)), summary);
}

#[test]
fn the_best_score_is_absent_before_any_round_and_may_be_negative() {
    assert_eq!(Summary::of(&[]).best_score, None);
    assert_eq!(Summary::of(&all(&played(&[LOST, "Z!"]))).best_score, Some(-40));
}

#[test]
fn percentages_round_to_the_nearest() {
    let rates = [rate(0, 0), rate(1, 3), rate(2, 3), rate(1, 8), rate(7, 7)];
    assert_eq!(rates.map(Rate::percent), [0, 33, 67, 13, 100]);
}

#[test]
fn filters_combine_and_evil_rounds_are_counted_apart() {
    let storage = frozen_storage();
    let (rounds, roster) = (History::load(&storage).rounds, Roster::load(&storage));
    for (mode, rules, language, count) in [
        (None, None, None, 9),
        (Some(Mode::Evil), None, None, 1),
        (Some(Mode::Daily), None, None, 3),
        (Some(Mode::TwoPlayer), None, None, 0),
        (None, Some(Rules::TenTries), None, 1),
        (None, None, Some(Language::German), 2),
        (Some(Mode::Solo), Some(Rules::Classic), Some(Language::English), 1),
    ] {
        let filter = Filter { mode, rules, language };
        assert_eq!(filter.select(&rounds, &roster, "Ada").len(), count, "{filter:?}");
    }
}

#[test]
fn wins_are_counted_by_misses_with_the_many_together() {
    let mut rounds = played(&[WON, WON, "ZCAT", "Z!"]);
    rounds.extend(Record::decode("id", "ada|0|2026-03-01|solo||ten-tries|en|cat||BDEFGHIJKCAT"));
    assert_eq!(statistics::wins_by_misses(&all(&rounds)), [2, 1, 0, 0, 0, 0, 0, 1]);
}

#[test]
fn the_win_rate_over_time_takes_each_round_once() {
    let rounds = played(&[WON, LOST, LOST, WON, WON, WON]);
    let points = [(day("2026-03-03"), rate(1, 3)), (day("2026-03-06"), rate(3, 3))];
    assert_eq!(statistics::win_rate_over_time(&all(&rounds), 10), points);
    for count in 0..70 {
        let points = statistics::win_rate_over_time(&all(&played(&vec![WON; count])), 10);
        assert!(points.len() <= 10);
        assert_eq!(points.iter().map(|(_, rate)| rate.tries).sum::<usize>(), count);
    }
}

#[test]
fn the_calendar_counts_only_the_dates_asked_for() {
    let rounds = [played(&[WON; 5]), played(&[LOST; 2])].concat();
    let days = statistics::rounds_per_day(&all(&rounds), day("2026-03-02"), day("2026-03-03"));
    assert_eq!(days, [(day("2026-03-02"), 2), (day("2026-03-03"), 1)]);
}

#[test]
fn only_all_is_a_hundred_per_cent_and_only_none_is_nought() {
    let percent = |(hits, tries)| hangman::records::statistics::Rate { hits, tries }.percent();
    assert_eq!(
        [(1992, 1993), (1993, 1993), (1, 1993), (0, 1993), (0, 0)].map(percent),
        [99, 100, 1, 0, 0]
    );
}
