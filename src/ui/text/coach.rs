//! The review and the evil opponent.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use crate::game::Language;
use crate::records::record::{Mode, Record};
use crate::solver::{Review, Step, Verdict};

use super::{app, labels, listed, misses};

pub const EVIL_HEADING: &str = "Evil mode";
pub const EVIL_CAPTION: &str = "It dodges!";
pub const EVIL_NOTE: &str = "Your opponent has chosen no word. It dodges each guess for as long as some word fits everything it has shown. Short words are all but unbeatable.";
pub const LENGTH: &str = "Word length";
pub const OPPONENT_FAILED: &str =
    "The evil opponent could not be loaded. Check your connection. The other modes still work.";

pub const REVIEW_HEADING: &str = "Review";
pub const THINKING: &str = "The coach is looking at your round…";
pub const NO_ROUND: &str = "There is no finished round here to review. Play one first.";
pub const COACH_FAILED: &str =
    "The coach could not be loaded. Check your connection. You can still play.";
pub const THE_WORD: &str = "The word";
pub const YOUR_MISSES: &str = "Your misses";
pub const PAR: &str = "Par";
pub const NARROWING: &str = "Words still possible";
pub const NARROWING_CHART: &str = "Bar chart of the words still possible after each guess";
pub const NARROWING_COLUMNS: [&str; 2] = ["Guess", "Words left"];
pub const NARROWING_KEY: &str =
    "Filled bars are hits and hollow ones misses. Each halving of the words is the same step down.";
pub const START: &str = "All";
pub const GUESS_BY_GUESS: &str = "Guess by guess";

pub fn either_length(lengths: &RangeInclusive<usize>) -> String {
    format!("{} or {}", lengths.start(), lengths.end())
}

pub fn no_dictionary(language: Language) -> String {
    format!(
        "There is no review for {} yet: the coach has only an English dictionary.",
        labels::language(language)
    )
}

pub fn lead(record: &Record, review: &Review) -> String {
    let (yours, par) = (misses(record.round.misses()), misses(review.par));
    match (record.is_won(), record.round.misses().cmp(&review.par)) {
        (true, _) if record.mode == Mode::Evil => {
            format!("You cornered a word that kept running away, with {yours}!")
        }
        (false, _) if record.mode == Mode::Evil => {
            "The word kept changing to dodge you, so do not feel bad.".to_owned()
        }
        (true, Ordering::Less) => {
            format!("You beat the coach: you had {yours} and the coach had {}!", review.par)
        }
        (true, Ordering::Equal) => format!("You did just as well as the coach, with {yours}!"),
        (true, Ordering::Greater) => {
            format!("You got there with {yours}, and the coach with {}.", review.par)
        }
        (false, _) if review.solver_wins => {
            format!("This one got away, but the coach found it with {par}.")
        }
        (false, _) => "This word was so tricky that it beat the coach too.".to_owned(),
    }
}

pub fn notes(review: &Review, is_evil: bool) -> Vec<String> {
    let par = if is_evil {
        "Par is the coach's misses on this word, had it stood still."
    } else {
        "Par is the coach's misses on the same word."
    };
    let method = "The coach sees only what your board showed. It treats all dictionary words as equally likely, and does not know the theme or the clue.";
    let mut notes = vec![format!("{par} {method}")];
    if !review.added_words.is_empty() {
        notes.push(format!(
            "Its dictionary lacks {}, so that was added for this review.",
            listed(&review.added_words)
        ));
    }
    notes
}

pub fn short_guess(step: &Step) -> String {
    if step.is_word { "✎".to_owned() } else { step.guess.clone() }
}

/// A phrase's count is the product of its words', and soon means nothing.
const COUNTLESS: u64 = 1_000_000_000_000;

pub fn count(count: u64) -> String {
    if count < COUNTLESS { app::number(count as i64) } else { "over a trillion".to_owned() }
}

pub fn short_count(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        1000..1_000_000 => format!("{}k", count / 1000),
        1_000_000..1_000_000_000 => format!("{}m", count / 1_000_000),
        _ => "lots".to_owned(),
    }
}

pub fn verdict(step: &Step) -> String {
    let verdict = match step.verdict {
        Verdict::Certain => "was a sure thing",
        Verdict::Good => "was a good guess, and it hit",
        Verdict::Lucky => "was a lucky hit",
        Verdict::Unlucky => "was a good guess, but unlucky",
        Verdict::Risky => "was a long shot, and it missed",
        Verdict::Impossible => "fitted no word the coach knows",
    };
    format!("{} {verdict}", step.guess)
}

/// Only a certainty rounds to 0% or 100%.
fn percent(chance: f32) -> String {
    match (chance * 100.0).round() as u32 {
        0 if chance > 0.0 => "under 1%".to_owned(),
        100 if chance < 1.0 => "over 99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

pub fn details(step: &Step, is_evil: bool) -> Vec<String> {
    let possible = match step.candidates {
        1 => "Only 1 answer was possible".to_owned(),
        many => format!("Possible answers: {}", count(many)),
    };
    let named = if step.last_few.is_empty() {
        String::new()
    } else {
        format!(" ({})", step.last_few.join(", "))
    };
    let advice = if step.guess == step.best.to_string() {
        "The coach would have chosen it too.".to_owned()
    } else if step.verdict == Verdict::Certain {
        format!("The coach's {} was no better.", step.best)
    } else {
        format!("The coach would have tried {} ({}).", step.best, percent(step.best_chance))
    };
    let mut details =
        vec![format!("{possible}{named}. Chance of a hit: {}. {advice}", percent(step.chance))];
    if is_evil && !step.dodged.is_empty() {
        details.push(format!(
            "It slipped away from {} to {}.",
            listed(&step.dodged),
            listed(&step.kept)
        ));
    }
    details
}
