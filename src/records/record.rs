//! A round with its circumstances, and its stored form.

use time::Date;

use crate::game::{Language, Move, Outcome, Round, Rules, Secret};
use crate::words::packs::Pack;

use super::dates::{self, LATEST_TIME};
use super::details::{Detail, Details};
use super::{fields, ids, moves};

/// Stands for the player in teams' rounds, which count for nobody.
pub const TEAMS: &str = "teams";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Solo,
    Daily,
    TwoPlayer,
    List,
    Challenge,
    Evil,
    Survival,
    Teams,
}

impl Mode {
    pub const ALL: &[Self] = &[
        Self::Solo,
        Self::Daily,
        Self::TwoPlayer,
        Self::List,
        Self::Challenge,
        Self::Evil,
        Self::Survival,
        Self::Teams,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Solo => "solo",
            Self::Daily => "daily",
            Self::TwoPlayer => "two-player",
            Self::List => "list",
            Self::Challenge => "challenge",
            Self::Evil => "evil",
            Self::Survival => "survival",
            Self::Teams => "teams",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.id() == id)
    }

    /// Whether its rounds are part of a player's record.
    pub fn is_personal(self) -> bool {
        self != Self::Teams
    }

    /// Whether its odds would distort the win rate, the streaks and the ranking.
    pub fn is_counted_apart(self) -> bool {
        matches!(self, Self::Evil | Self::Survival)
    }

    /// Rounds are counted together, and make a streak together, if this is the same for them.
    pub fn if_counted_apart(self) -> Option<Self> {
        self.is_counted_apart().then_some(self)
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
    pub day: Date,
    pub mode: Mode,
    /// A list's name, who set the word, or the daily word's date. Version 1 has a pack's title too.
    pub source: String,
    pub clue: String,
    pub round: Round,
    pub details: Details,
}

impl Record {
    pub fn is_finished(&self) -> bool {
        self.round.outcome() != Outcome::Playing
    }

    pub fn is_won(&self) -> bool {
        self.round.outcome() == Outcome::Won
    }

    pub fn with(mut self, detail: Detail, value: &str) -> Self {
        self.details.set(detail, value);
        self
    }

    /// Makes it one of a match's rounds. The id says so too, so that keys alone find them.
    pub fn in_match(self, match_id: &str) -> Self {
        Self { id: format!("{match_id}-{}", self.id), ..self }.with(Detail::Match, match_id)
    }

    /// The shipped pack that the word came from. Version 1 knew it by its title.
    pub fn pack(&self) -> Option<&'static Pack> {
        Pack::all(self.round.secret().language()).find(|pack| {
            match self.details.get(Detail::Pack) {
                Some(id) => pack.id == id,
                None => self.mode == Mode::Solo && pack.title == self.source,
            }
        })
    }

    /// Where the word came from, for people: its pack's title, or else its source.
    pub fn origin(&self) -> &str {
        self.pack()
            .map(|pack| pack.title)
            .or(self.details.get(Detail::Pack))
            .unwrap_or(&self.source)
    }

    /// Survival has lives in place of one, whatever its rounds are stored with.
    pub fn rule_set(&self) -> Option<Rules> {
        (self.mode != Mode::Survival).then(|| self.round.rules())
    }

    /// Whether the player has had the clue to guess by, asked for or not.
    pub fn shows_clue(&self) -> bool {
        self.round.has_played(&Move::Clue) || self.details.get(Detail::Clue).is_some()
    }

    pub fn can_ask_for_clue(&self) -> bool {
        !self.clue.is_empty() && (self.shows_clue() || self.round.allows(&Move::Clue))
    }

    pub fn has_picture_clue(&self) -> bool {
        !self.clue.is_empty() && !self.clue.chars().any(char::is_alphanumeric)
    }

    /// The date whose word this is, in a daily round.
    pub fn daily_date(&self) -> Option<Date> {
        dates::parse(&self.source).filter(|_| self.mode == Mode::Daily)
    }

    /// Everything but the id, which is in the key.
    pub fn encode(&self) -> String {
        let secret = self.round.secret();
        let mut line = fields::join(&[
            &self.player,
            &ids::base36(self.time),
            &self.day.to_string(),
            self.mode.id(),
            &self.source,
            self.round.rules().id(),
            secret.language().code(),
            secret.text(),
            &self.clue,
            &moves::encode(&self.round),
        ]);
        for (name, value) in self.details.iter() {
            line += &fields::join(&["", &[name, "=", value].concat()]);
        }
        line
    }

    pub fn decode(id: &str, line: &str) -> Option<Self> {
        Self::from_fields(id, &fields::split_all(line))
    }

    pub(super) fn from_fields(id: &str, fields: &[String]) -> Option<Self> {
        let ([player, time, day, mode, source, rules, language, secret, clue, played], named) =
            fields.split_first_chunk()?;
        let secret = Secret::new(secret, Language::from_code(language)?).ok()?;
        let mut details = Details::default();
        for field in named {
            let (name, value) = field.split_once('=')?;
            details.set_named(name, value);
        }
        Self {
            id: id.to_owned(),
            player: player.clone(),
            time: u64::from_str_radix(time, 36).ok()?,
            day: dates::parse(day)?,
            mode: Mode::from_id(mode)?,
            source: source.clone(),
            clue: clue.clone(),
            round: replay(secret, Rules::from_id(rules)?, &details, played)?,
            details,
        }
        .validated()
    }

    pub(super) fn validated(self) -> Option<Self> {
        let is_valid = ids::is_valid(&self.id)
            && ids::is_valid(&self.player)
            && self.details.iter().all(|(name, _)| ids::is_valid(name));
        (is_valid && self.time <= LATEST_TIME).then_some(self)
    }
}

pub(super) fn replay(
    secret: Secret,
    rules: Rules,
    details: &Details,
    played: &str,
) -> Option<Round> {
    Round::new(secret, rules)
        .with_lives(details.number(Detail::Lives))
        .after(moves::decode(played)?)
}
