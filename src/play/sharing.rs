//! A finished round or run as a few lines to paste into a chat.

use crate::game::{Effect, Move, Round, Turn};
use crate::links::route::Route;
use crate::records::record::Record;
use crate::records::record::mode::Mode;
use crate::records::statistics::stars::{MOST_STARS, stars};
use crate::text::labels;

use super::device::Device;
use super::modes::{daily, survival};

/// It ends with the link to its mode or date or, failing those, with `challenge`.
pub fn result(device: &dyn Device, record: &Record, challenge: &Route, page: &str) -> String {
    let link = |route: &Route| page.to_owned() + &route.fragment();
    match record.daily_word() {
        Some(word) => one_round(record, &link(&Route::Daily(Some(word)))),
        None if record.mode == Mode::Survival => {
            run(&survival::rounds_of_run(device, record), &link(&Route::Survival))
        }
        None => one_round(record, &link(challenge)),
    }
}

/// Hits and misses differ in shape, for those who cannot tell green from red.
fn one_round(record: &Record, link: &str) -> String {
    let round = &record.round;
    let game = match record.daily_word().and_then(daily::heading) {
        Some(heading) => heading,
        None if record.mode == Mode::Evil => labels::mode(record.mode),
        None => labels::rules(round.rules()),
    };
    let mark = |turn: &Turn| match turn.effect {
        _ if turn.played == Move::Clue => Some('💡'),
        Effect::Found => Some('🟩'),
        Effect::Missed | Effect::Fatal => Some('❌'),
        Effect::Warned | Effect::Free => None,
    };
    let marks = round.turns().iter().filter_map(mark).collect();
    let points = t!("app.points", count = round.score());
    let outcome = match record.is_won() {
        true => t!("share.won", count = round.misses(), points = points),
        false => t!("share.lost", points = points),
    };
    let outcome = [star_marks(round), outcome].join(" ");
    [t!("share.title", game = game, name = t!("app.name")), marks, outcome, link.to_owned()]
        .join("\n")
}

/// A Survival run, with a mark for each word: found cleanly, found with the clue, or lost.
pub fn run(rounds: &[Record], link: &str) -> String {
    let mark = |record: &Record| match record.is_won() {
        true if record.shows_clue() => '💡',
        true => '🟩',
        false => '❌',
    };
    let found = rounds.iter().filter(|record| record.is_won()).count();
    let earned: usize = rounds.iter().filter_map(|record| stars(&record.round)).sum();
    let outcome = t!("share.run", count = found, stars = earned);
    let title = t!("share.title", game = labels::mode(Mode::Survival), name = t!("app.name"));
    [title, rounds.iter().map(mark).collect(), outcome, link.to_owned()].join("\n")
}

fn star_marks(round: &Round) -> String {
    let earned = stars(round).unwrap_or(0);
    "★".repeat(earned) + &"☆".repeat(MOST_STARS - earned)
}
