//! A finished round as a few lines to paste into a chat.

use crate::game::Effect;
use crate::records::record::{Mode, Record};
use crate::words::daily;

use super::labels;

/// Hits and misses differ in shape, for those who cannot tell green from red.
pub fn result(record: &Record, link: &str) -> String {
    let round = &record.round;
    let game = match record.daily_date().and_then(daily::number) {
        Some(number) => t!("daily.heading", number = number.to_string()),
        None if record.mode == Mode::Evil => labels::mode(record.mode),
        None => labels::rules(round.rules()),
    };
    let mark = |effect| match effect {
        Effect::Found => Some('🟩'),
        Effect::Missed | Effect::Fatal => Some('❌'),
        Effect::Warned | Effect::Free => None,
    };
    let marks = round.turns().iter().filter_map(|turn| mark(turn.effect)).collect();
    let points = t!("app.points", count = round.score());
    let outcome = match record.is_won() {
        true => t!("share.won", count = round.misses(), points = points),
        false => t!("share.lost", points = points),
    };
    [t!("share.title", game = game), marks, outcome, link.to_owned()].join("\n")
}
