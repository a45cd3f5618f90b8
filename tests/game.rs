//! The rules, the alphabets, the calendar and how words are dealt.

use hangman::calendar::Day;
use hangman::game::{Guess, Language, Round, Rules, Secret};

#[path = "game/alphabets.rs"]
mod alphabets;
#[path = "game/calendar.rs"]
mod calendar;
#[path = "support/chance.rs"]
mod chance;
#[path = "game/daily.rs"]
mod daily;
#[path = "game/dealing.rs"]
mod dealing;
#[path = "game/examples.rs"]
mod examples;
#[path = "game/properties.rs"]
mod properties;
#[path = "game/rules.rs"]
mod rules;
#[path = "game/worker.rs"]
mod worker;

fn round(secret: &str, rules: Rules) -> Round {
    Round::new(Secret::new(secret, Language::English).unwrap(), rules)
}

fn word(text: &str) -> Guess {
    Guess::Word(text.to_owned())
}

fn day(date: &str) -> Day {
    Day::parse(date).unwrap()
}
