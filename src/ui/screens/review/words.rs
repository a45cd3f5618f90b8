//! What the coach says of its findings.

use std::cmp::Ordering;

use crate::browser::intl;
use crate::records::record::{Mode, Record};
use crate::solver::{Review, Step, Verdict};
use crate::ui::text::paragraph;

/// A phrase's count is the product of its words', and soon means nothing.
const COUNTLESS: u64 = 1_000_000_000_000;

pub fn lead(record: &Record, review: &Review) -> String {
    let (count, par) = (record.round.misses(), review.par);
    match (record.is_won(), count.cmp(&par)) {
        (true, _) if record.mode == Mode::Evil => t!("coach.evil-won", count = count),
        (false, _) if record.mode == Mode::Evil => t!("coach.evil-lost"),
        (true, Ordering::Less) => t!("coach.better", count = count, par = par),
        (true, Ordering::Equal) => t!("coach.equal", count = count),
        (true, Ordering::Greater) => t!("coach.worse", count = count, par = par),
        (false, _) if review.solver_wins => t!("coach.got-away", count = par),
        (false, _) => t!("coach.both-lost"),
    }
}

pub fn method(review: &Review, is_evil: bool) -> Vec<String> {
    let par = if is_evil { t!("coach.par-note-evil") } else { t!("coach.par-note") };
    let mut notes = vec![paragraph([par, t!("coach.method")])];
    if !review.added_words.is_empty() {
        notes.push(t!("coach.added-words", words = intl::list(&review.added_words)));
    }
    notes
}

pub fn short_guess(step: &Step) -> String {
    if step.is_word { "✎".to_owned() } else { step.guess.clone() }
}

pub fn count(count: u64) -> String {
    if count < COUNTLESS { intl::number(count as f64) } else { t!("coach.countless") }
}

pub fn short_count(count: u64) -> String {
    if count < COUNTLESS { intl::short_number(count as f64) } else { t!("coach.countless-short") }
}

pub fn verdict(step: &Step) -> String {
    let guess = &step.guess;
    match step.verdict {
        Verdict::Certain => t!("coach.certain", guess = guess),
        Verdict::Good => t!("coach.good", guess = guess),
        Verdict::Lucky => t!("coach.lucky", guess = guess),
        Verdict::Unlucky => t!("coach.unlucky", guess = guess),
        Verdict::Risky => t!("coach.risky", guess = guess),
        Verdict::Impossible => t!("coach.impossible", guess = guess),
    }
}

/// Only a certainty rounds to 0% or 100%.
fn percent(chance: f32) -> String {
    match (chance * 100.0).round() as usize {
        0 if chance > 0.0 => t!("coach.under", percent = intl::percent(1)),
        100 if chance < 1.0 => t!("coach.over", percent = intl::percent(99)),
        percent => intl::percent(percent),
    }
}

pub fn details(step: &Step, is_evil: bool) -> Vec<String> {
    let possible = match step.last_few.as_slice() {
        [] => t!("coach.possible", number = count(step.candidates)),
        words => t!("coach.possible-named", count = step.candidates, words = words.join(", ")),
    };
    let advice = if step.guess == step.best.to_string() {
        t!("coach.agrees")
    } else if step.verdict == Verdict::Certain {
        t!("coach.no-better", letter = step.best)
    } else {
        t!("coach.advice", chance = percent(step.best_chance), letter = step.best)
    };
    let mut details =
        vec![paragraph([possible, t!("coach.chance", chance = percent(step.chance)), advice])];
    if is_evil && !step.dodged.is_empty() {
        details.push(t!(
            "coach.dodged",
            dodged = intl::list(&step.dodged),
            kept = intl::list(&step.kept)
        ));
    }
    details
}
