//! What the board's live region says of a game's events.

use crate::browser::intl;
use crate::game::{Effect, Move, Outcome, Refusal, Round, Slip, Turn};
use crate::play::actions::Event;
use crate::records::details::Detail;
use crate::records::record::{Mode, Record};

use super::{labels, paragraph};

#[derive(Clone, Default, PartialEq)]
pub struct Announcement {
    pub shown: String,
    /// Follows it for a screen reader alone, since others can see it on the board.
    pub spoken: String,
}

impl Announcement {
    /// Gives `None` if the events call for nothing new. `record` is as they left it.
    pub fn of(events: &[Event], record: &Record) -> Option<Self> {
        let (shown, spoken) = events.iter().rev().find_map(|event| sentences(event, record))?;
        let dodge = events.iter().rev().find_map(|event| match event {
            Event::Dodged(dodge) if !record.is_finished() => dodge.escaped.as_ref(),
            _ => None,
        });
        let dodge = dodge.map(|word| t!("announce.dodged", word = word)).unwrap_or_default();
        Some(Self { shown, spoken: paragraph([spoken, dodge]) })
    }

    /// A live region speaks only when it changes, so a repeat differs by a space.
    pub fn distinct_from(mut self, last: &Self) -> Self {
        if self == *last {
            self.spoken.push('\u{a0}');
        }
        self
    }
}

/// What is shown, and what is only spoken.
fn sentences(event: &Event, record: &Record) -> Option<(String, String)> {
    let round = &record.round;
    Some(match event {
        Event::Shown => {
            (arrival(record), paragraph([theme(record), clue_on_show(record), standing(round)]))
        }
        Event::Played(Turn { played: Move::Clue, .. })
        | Event::Refused(Refusal::AlreadyTried(Move::Clue)) => {
            let has_cost_lives = record.mode == Mode::Survival;
            (
                String::new(),
                paragraph([
                    clue_on_show(record),
                    if has_cost_lives { standing(round) } else { String::new() },
                ]),
            )
        }
        Event::Played(played) => (turn(round, played), standing(round)),
        Event::Refused(refused) => (refusal(round, refused)?, String::new()),
        Event::Dodged(_)
        | Event::Ended(_)
        | Event::TurnPassed(_)
        | Event::WouldForfeit
        | Event::Leave(_) => {
            return None;
        }
    })
}

/// "Blank, Y, blank, blank."
pub fn board(round: &Round) -> String {
    let place = |(index, place): (usize, char)| match place {
        '_' if index == 0 => t!("announce.first-blank"),
        '_' => t!("announce.blank"),
        other => place_name(other),
    };
    let places: Vec<_> = round.pattern().chars().enumerate().map(place).collect();
    t!("announce.board", places = places.join(", "))
}

/// A screen reader would pass over these signs in silence.
pub fn place_name(shown: char) -> String {
    match shown {
        ' ' => t!("announce.space"),
        '-' => t!("announce.hyphen"),
        '\'' => t!("announce.apostrophe"),
        other => other.to_string(),
    }
}

fn standing(round: &Round) -> String {
    let (word, count) = (round.secret().text(), round.score());
    match round.outcome() {
        Outcome::Playing => {
            paragraph([board(round), t!("announce.misses-left", count = round.misses_left())])
        }
        Outcome::Won => t!("announce.won", count = count, word = word),
        Outcome::Lost => t!("announce.lost", count = count, word = word),
    }
}

fn arrival(record: &Record) -> String {
    let count = record.round.secret().keys().count();
    match record.mode {
        Mode::Daily | Mode::Challenge if record.is_finished() => t!("announce.already-played"),
        _ if record.is_finished() => String::new(),
        _ if record.round.is_begun() => t!("announce.resumed"),
        Mode::TwoPlayer => t!("announce.hand-over", count = count),
        Mode::Evil => t!("announce.evil", count = count),
        _ => t!("announce.begin", count = count),
    }
}

fn theme(record: &Record) -> String {
    let has_one = record.mode == Mode::Solo || record.details.get(Detail::Pack).is_some();
    if has_one { t!("announce.theme", theme = labels::origin(record)) } else { String::new() }
}

fn clue_on_show(record: &Record) -> String {
    if record.shows_clue() { t!("announce.clue", clue = &record.clue) } else { String::new() }
}

fn turn(round: &Round, Turn { played, effect }: &Turn) -> String {
    match (played, *effect == Effect::Found) {
        (Move::Letter(key), true) => {
            let cells = round.secret().cells().iter().zip(1u8..);
            let cells = cells.filter(|(cell, _)| cell.key == Some(*key));
            let places: Vec<_> = cells.map(|(_, place)| intl::number(place.into())).collect();
            let (count, places) = (places.len(), intl::list(&places));
            t!("announce.letter-found", count = count, letter = *key, places = places)
        }
        (Move::Letter(key), false) => t!("announce.letter-missed", letter = *key),
        (Move::Word(_), true) => t!("announce.word-found"),
        (Move::Word(word), false) => t!("announce.word-missed", word = word),
        (Move::Slip(kind), _) => slip(round, *kind, *effect),
        (Move::GiveUp, _) => t!("announce.gave-up"),
        (Move::Clue, _) => String::new(),
    }
}

fn refusal(round: &Round, refusal: &Refusal) -> Option<String> {
    Some(match refusal {
        Refusal::AlreadyTried(Move::Letter(key)) => t!("announce.already-tried", guess = *key),
        Refusal::AlreadyTried(Move::Word(word)) => t!("announce.already-tried", guess = word),
        Refusal::Ignored | Refusal::AlreadyTried(_) => return None,
        Refusal::ForeignLetter(letter) => {
            let language = labels::language(round.secret().language());
            t!("announce.foreign-letter", language = language, letter = *letter)
        }
        Refusal::FreeSlip(kind) => slip(round, *kind, Effect::Free),
    })
}

fn slip(round: &Round, kind: Slip, effect: Effect) -> String {
    let fault = match kind {
        Slip::NonLetters => t!("announce.slip-non-letters"),
        Slip::WrongLength => t!("announce.slip-length", count = round.secret().keys().count()),
        Slip::ContradictsBoard => t!("announce.slip-board"),
    };
    let cost = match effect {
        Effect::Warned => t!("announce.slip-warned"),
        Effect::Missed => t!("announce.slip-costly"),
        _ => t!("announce.slip-free"),
    };
    paragraph([fault, cost])
}
