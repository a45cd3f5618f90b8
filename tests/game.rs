//! The rules, the alphabets, the daily schedule and how words are dealt.

use hangman::game::{Guess, Language, Round, Rules, Secret};

#[path = "game/alphabets.rs"]
mod alphabets;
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
#[path = "support/served.rs"]
mod served;

fn round(secret: &str, rules: Rules) -> Round {
    Round::new(Secret::new(secret, Language::English).unwrap(), rules)
}

fn word(text: &str) -> Guess {
    Guess::Word(text.to_owned())
}
