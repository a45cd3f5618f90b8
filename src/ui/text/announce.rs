//! What the live region says.

use crate::game::{Effect, Move, Outcome, Refusal, Round, Slip, Turn};
use crate::records::record::{Mode, Record};

use super::{app, counted, labels, listed, misses};

#[derive(Clone, Default)]
pub struct Announcement {
    pub shown: String,
    /// Follows it for a screen reader alone, since others can see it on the board.
    pub spoken: String,
}

impl Announcement {
    fn new(shown: impl Into<String>, spoken: &str) -> Self {
        Self { shown: shown.into(), spoken: format!(" {spoken}") }
    }

    /// A live region speaks only when it changes, so a repeat differs by a space.
    pub fn distinct_from(mut self, last: &Self) -> Self {
        if self.shown == last.shown && self.spoken == last.spoken {
            self.spoken.push('\u{a0}');
        }
        self
    }
}

/// "Blank, Y, blank, blank."
pub fn board(round: &Round) -> String {
    let place = |(index, place): (usize, char)| match place {
        '_' if index == 0 => "Blank".to_owned(),
        '_' => "blank".to_owned(),
        ' ' => "space".to_owned(),
        '-' => "hyphen".to_owned(),
        '\'' => "apostrophe".to_owned(),
        other => other.to_string(),
    };
    round.pattern().chars().enumerate().map(place).collect::<Vec<_>>().join(", ") + "."
}

fn state(record: &Record) -> String {
    let round = &record.round;
    let (word, points) = (round.secret().text(), app::points(round.score().into()));
    match round.outcome() {
        Outcome::Playing => format!("{} {} left.", board(round), misses(round.misses_left())),
        Outcome::Won => format!("You won! The word is {word}. {points}."),
        Outcome::Lost => format!("You lost. The word was {word}. {points}."),
    }
}

pub fn arrival(record: &Record) -> Announcement {
    let letters = counted(record.round.secret().keys().count(), "letter", "letters");
    let shown = match record.mode {
        _ if record.is_finished() => "You have already played this word.".to_owned(),
        _ if record.round.is_begun() => "Your round is as you left it.".to_owned(),
        Mode::TwoPlayer => format!("Hand the device over. The secret has {letters}."),
        Mode::Evil => format!("{letters}. Your opponent will dodge every guess it can."),
        _ => format!("{letters}. Pick one to begin."),
    };
    let theme = if record.mode == Mode::Solo {
        format!("Theme: {}. ", record.source)
    } else {
        String::new()
    };
    Announcement::new(shown, &(theme + &state(record)))
}

pub fn clue(clue: &str) -> Announcement {
    Announcement::new("", &format!("Clue: {clue}"))
}

pub fn last_turn(record: &Record) -> Announcement {
    let round = &record.round;
    let shown = match round.turns().last() {
        Some(Turn { played: Move::Letter(key), effect: Effect::Found }) => {
            let cells = round.secret().cells().iter().zip(1..);
            let places: Vec<_> = cells
                .filter(|(cell, _)| cell.key == Some(*key))
                .map(|(_, it): (_, usize)| it.to_string())
                .collect();
            format!("{key} is at {}.", listed(&places))
        }
        Some(Turn { played: Move::Letter(key), .. }) => format!("There is no {key}."),
        Some(Turn { played: Move::Word(_), effect: Effect::Found }) => "That's it!".to_owned(),
        Some(Turn { played: Move::Word(word), .. }) => format!("It is not {word}."),
        Some(Turn { played: Move::Slip(kind), effect }) => slip(round, *kind, *effect),
        Some(Turn { played: Move::Clue | Move::GiveUp, .. }) | None => String::new(),
    };
    Announcement::new(shown, &state(record))
}

pub fn refusal(round: &Round, refusal: &Refusal) -> Option<Announcement> {
    let shown = match refusal {
        Refusal::AlreadyTried(Move::Letter(key)) => format!("You have already tried {key}."),
        Refusal::AlreadyTried(Move::Word(word)) => format!("You have already tried {word}."),
        Refusal::Ignored | Refusal::AlreadyTried(_) => return None,
        Refusal::ForeignLetter(letter) => {
            let language = labels::language(round.secret().language());
            format!("{letter} is not in the {language} alphabet. Check your keyboard layout.")
        }
        Refusal::FreeSlip(kind) => slip(round, *kind, Effect::Free),
    };
    Some(Announcement::new(shown, ""))
}

fn slip(round: &Round, kind: Slip, effect: Effect) -> String {
    let fault = match kind {
        Slip::NonLetters => "Use letters only.".to_owned(),
        Slip::WrongLength => {
            format!(
                "The answer has {}.",
                counted(round.secret().keys().count(), "letter", "letters")
            )
        }
        Slip::ContradictsBoard => "That does not fit the board.".to_owned(),
    };
    let cost = match effect {
        Effect::Warned => "Careful: the next such slip costs a miss.",
        Effect::Missed => "Tut, tut, you were warned! That costs a miss.",
        _ => "No harm done.",
    };
    format!("{fault} {cost}")
}
