//! Shared results and challenges.

use std::cmp::Ordering;

use crate::calendar::Day;
use crate::game::Effect;
use crate::records::record::{Mode, Record};
use crate::words::daily;

use super::{app, labels, misses};

pub const HEADING: &str = "Share this round";
pub const RESULT: &str = "Your result";
pub const SHARE_RESULT: &str = "Share result";
pub const CHALLENGE: &str = "Challenge a friend";
pub const CHALLENGE_NOTE: &str = "They get the same word, clue and rules, unspoilt.";
pub const SIGN_WITH_SCORE: &str = "Add my name and score to beat";
pub const LINK: &str = "Link";
pub const COPY: &str = "Copy";
pub const COPIED: &str = "Copied. Paste it wherever you like.";
pub const SELECT_TO_COPY: &str = "Select the text above to copy it.";
pub const CHALLENGE_HEADING: &str = "Challenge";

/// Hits and misses differ in shape, for those who cannot tell green from red.
pub fn result(record: &Record, daily: Option<Day>, link: &str) -> String {
    let round = &record.round;
    let game = match daily.and_then(daily::number) {
        Some(number) => super::daily::heading(number),
        None if record.mode == Mode::Evil => labels::mode(record.mode).to_owned(),
        None => labels::rules(round.rules()).to_owned(),
    };
    let mark = |effect| match effect {
        Effect::Found => Some('🟩'),
        Effect::Missed | Effect::Fatal => Some('❌'),
        Effect::Warned | Effect::Free => None,
    };
    let run: String = round.turns().iter().filter_map(|turn| mark(turn.effect)).collect();
    let outcome = if record.is_won() {
        format!("Won with {}", misses(round.misses()))
    } else {
        "Lost".to_owned()
    };
    format!(
        "{} · {game}\n{run}\n{outcome}, {}\n{link}",
        app::NAME,
        app::points(round.score().into())
    )
}

fn friend(sender: &str) -> &str {
    if sender.is_empty() { "a friend" } else { sender }
}

pub fn challenge_caption(sender: &str, score_to_beat: Option<i32>) -> String {
    match score_to_beat {
        Some(score) => format!("Beat {} by {}", app::number(score.into()), friend(sender)),
        None => format!("From {}", friend(sender)),
    }
}

pub fn comparison(score: i32, to_beat: i32, sender: &str) -> String {
    let verdict = match score.cmp(&to_beat) {
        Ordering::Greater => "You beat",
        Ordering::Equal => "You tied with",
        Ordering::Less => "The round goes to",
    };
    format!("{verdict} {}, who scored {}.", friend(sender), app::number(to_beat.into()))
}
