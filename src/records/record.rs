//! A round with its circumstances, and its stored form.

use crate::calendar::Day;
use crate::game::{Language, Move, Outcome, Round, Rules, Secret, Slip};

use super::{fields, ids};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Solo,
    Daily,
    TwoPlayer,
    List,
    Challenge,
    Evil,
}

impl Mode {
    pub const ALL: &[Self] =
        &[Self::Solo, Self::Daily, Self::TwoPlayer, Self::List, Self::Challenge, Self::Evil];

    pub fn id(self) -> &'static str {
        match self {
            Self::Solo => "solo",
            Self::Daily => "daily",
            Self::TwoPlayer => "two-player",
            Self::List => "list",
            Self::Challenge => "challenge",
            Self::Evil => "evil",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.id() == id)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: String,
    /// The id of the player who guessed.
    pub player: String,
    /// Of the last move, in milliseconds since 1970 UTC.
    pub time: u64,
    /// The local date of the first guess.
    pub day: Day,
    pub mode: Mode,
    /// Where the word came from: a theme, a list's name, who set it, or the daily word's date.
    pub source: String,
    pub clue: String,
    pub round: Round,
}

/// The end of the year 9999. Anything later is damage, and beyond a date's range.
pub const LATEST_TIME: u64 = 253_402_300_799_999;

impl Record {
    pub fn is_finished(&self) -> bool {
        self.round.outcome() != Outcome::Playing
    }

    pub fn is_won(&self) -> bool {
        self.round.outcome() == Outcome::Won
    }

    /// Everything but the id, which is in the key. Modes and rules go by their initials.
    pub fn encode(&self) -> String {
        let secret = self.round.secret();
        fields::join(&[
            &self.player,
            &ids::base36(self.time),
            &self.day.to_string(),
            &self.mode.id()[..1],
            &self.source,
            &self.round.rules().id()[..1],
            secret.language().code(),
            secret.text(),
            &self.clue,
            &encode_moves(&self.round),
        ])
    }

    pub fn decode(id: &str, line: &str) -> Option<Self> {
        let [player, time, day, mode, source, rules, language, secret, clue, moves] =
            fields::split(line)?;
        let rules = *Rules::ALL.iter().find(|it| it.id()[..1] == rules)?;
        let secret = Secret::new(&secret, Language::from_code(&language)?).ok()?;
        Self {
            id: id.to_owned(),
            player,
            time: u64::from_str_radix(&time, 36).ok()?,
            day: Day::parse(&day)?,
            mode: *Mode::ALL.iter().find(|it| it.id()[..1] == mode)?,
            source,
            clue,
            round: Round::replay(secret, rules, decode_moves(&moves)?)?,
        }
        .validated()
    }

    pub(super) fn validated(self) -> Option<Self> {
        let is_valid = ids::is_valid(&self.id) && ids::is_valid(&self.player);
        (is_valid && self.time <= LATEST_TIME).then_some(self)
    }
}

/// The moves that are written as one sign. A letter is its key, and a word is in brackets.
const SIGNS: [(char, Move); 5] = [
    ('?', Move::Clue),
    ('!', Move::GiveUp),
    ('1', Move::Slip(Slip::NonLetters)),
    ('2', Move::Slip(Slip::WrongLength)),
    ('3', Move::Slip(Slip::ContradictsBoard)),
];

pub fn encode_moves(round: &Round) -> String {
    let mut text = String::new();
    for played in round.moves() {
        match played {
            Move::Letter(key) => text.push(*key),
            Move::Word(keys) => text.extend(["(", keys, ")"]),
            _ => text.extend(SIGNS.iter().find(|(_, it)| it == played).map(|(sign, _)| *sign)),
        }
    }
    text
}

pub fn decode_moves(text: &str) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    let mut rest = text.chars();
    while let Some(character) = rest.next() {
        moves.push(if character == '(' {
            let (keys, after) = rest.as_str().split_once(')')?;
            rest = after.chars();
            Move::Word(keys.to_owned())
        } else {
            let signed = SIGNS.iter().find(|(sign, _)| *sign == character);
            signed.map_or(Move::Letter(character), |(_, played)| played.clone())
        });
    }
    Some(moves)
}
