//! Rounds that belong together. A match is its setup, saved once, and the rounds that name it:
//! tallies, scores and progress are worked out from those, so nothing can be counted twice.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::sorting::Order;

use super::players::names;
use super::storage::{Prefix, Storage, ids};

pub const TEAM_COUNTS: RangeInclusive<usize> = 2..=4;
/// The setting with the ids of the current player, the setter and the guesser, then the rules and
/// the language.
pub const NEXT_TURN: &str = "next-turn";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub id: String,
    /// When it began, in milliseconds since 1970 UTC.
    pub time: u64,
    pub setup: Setup,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Setup {
    /// Two players' ids, and the wins that each began with.
    TwoPlayer { players: [String; 2], wins: [u32; 2] },
    /// One player going through a list.
    List { player: String, words: ListWords },
    /// Teams going through a list or, without one, playing the chosen packs.
    Teams {
        words: Option<ListWords>,
        start: Scoreboard,
        #[serde(default, skip_serializing_if = "Plan::is_open")]
        plan: Plan,
    },
}

/// What a teams' match was set up with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// A team whose name is empty or missing goes by its number.
    pub names: Vec<String>,
    /// For each turn.
    pub seconds: Option<u32>,
    /// In words.
    pub length: Option<usize>,
}

impl Plan {
    fn is_open(&self) -> bool {
        *self == Self::default()
    }
}

/// The words of a list that a match goes through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListWords {
    pub list: String,
    /// Those found in an earlier match. Any that are added to the list later are played.
    pub skip: Vec<String>,
    /// Whether it plays an earlier match's missed words again, even if that is all of them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_retry: bool,
}

impl ListWords {
    pub fn all(list: &str) -> Self {
        Self { list: list.to_owned(), skip: Vec::new(), is_retry: false }
    }

    /// Whether it is a fresh start on the list.
    pub fn is_whole(&self) -> bool {
        self.skip.is_empty() && !self.is_retry
    }
}

/// How far a first match had come through its list before any round named it.
#[derive(Default, Serialize, Deserialize)]
pub struct HeadStart {
    /// The words being played again, or none when it is the whole list.
    pub only: Vec<String>,
    pub played: Vec<String>,
    pub missed: Vec<String>,
}

impl HeadStart {
    pub fn key(owner: &str, list: &str) -> String {
        Prefix::HeadStart.key(&[owner, list].join("."))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoreboard {
    pub scores: Vec<i32>,
    /// The team that guesses next, counted from 0.
    pub turn: usize,
}

impl Scoreboard {
    pub fn new(teams: usize) -> Self {
        Self { scores: vec![0; teams.clamp(*TEAM_COUNTS.start(), *TEAM_COUNTS.end())], turn: 0 }
    }

    /// Each team with its place, counted from 1, best first. Teams that tie share a place.
    pub fn ranking(&self) -> Vec<(usize, usize)> {
        let place = |score: &i32| 1 + self.scores.iter().filter(|&other| other > score).count();
        let mut ranking: Vec<_> = self.scores.iter().map(place).enumerate().collect();
        ranking.order_by_key(|&(_, place)| place);
        ranking
    }

    pub fn is_valid(&self) -> bool {
        TEAM_COUNTS.contains(&self.scores.len()) && self.turn < self.scores.len()
    }
}

impl Match {
    /// Oldest first.
    pub fn all(storage: &dyn Storage) -> Vec<Self> {
        let mut all: Vec<_> = (storage.keys().iter())
            .filter_map(|key| Self::load(storage, Prefix::Match.name(key)?))
            .collect();
        all.order_by(|a, b| (a.time, &a.id).cmp(&(b.time, &b.id)));
        all
    }

    /// The one that began last, of those whose setup is wanted.
    pub fn latest(storage: &dyn Storage, is_wanted: impl Fn(&Setup) -> bool) -> Option<Self> {
        Self::all(storage).into_iter().rfind(|it| is_wanted(&it.setup))
    }

    pub fn load(storage: &dyn Storage, id: &str) -> Option<Self> {
        storage.load(&Prefix::Match.key(id)).filter(|it: &Self| it.id == id && it.is_valid())
    }

    /// Saves a match as the latest of all, whatever the clock has done since the others began.
    pub fn begin(storage: &dyn Storage, id: String, now: u64, setup: Setup) -> Self {
        let latest = Self::latest(storage, |_| true).map_or(0, |it| it.time);
        let begun = Self { id, time: now.max(latest.saturating_add(1)), setup };
        begun.save(storage);
        begun
    }

    /// One that is here already, even damaged, is left alone.
    pub(crate) fn save(&self, storage: &dyn Storage) {
        let key = Prefix::Match.key(&self.id);
        if storage.get(&key).is_none() {
            storage.save(&key, self);
        }
    }

    /// For one player's match on a list that has turned out to be someone else's.
    pub(crate) fn give_to(mut self, storage: &dyn Storage, new_player: &str) {
        if let Setup::List { player, .. } = &mut self.setup {
            new_player.clone_into(player);
            storage.save(&Prefix::Match.key(&self.id), &self);
        }
    }

    pub(crate) fn is_valid(&self) -> bool {
        let is_sound = match &self.setup {
            Setup::TwoPlayer { players, .. } => players.iter().all(|id| ids::is_valid_player(id)),
            Setup::List { player, .. } => ids::is_valid_player(player),
            Setup::Teams { start, plan, .. } => {
                let fits = |name: &String| name.chars().count() <= names::MAX_CHARACTERS;
                start.is_valid() && plan.names.iter().all(fits)
            }
        };
        is_sound && ids::is_valid_match(&self.id)
    }
}

impl Setup {
    pub fn words(&self) -> Option<&ListWords> {
        match self {
            Self::TwoPlayer { .. } => None,
            Self::List { words, .. } => Some(words),
            Self::Teams { words, .. } => words.as_ref(),
        }
    }

    /// The id of the one player who goes through a list.
    pub fn player(&self) -> Option<&str> {
        if let Self::List { player, .. } = self { Some(player) } else { None }
    }

    /// The id of the list that it goes through.
    pub fn list(&self) -> Option<&str> {
        self.words().map(|words| words.list.as_str())
    }
}
