//! A piece of work: one pupil's pass through one list in one activity. Steps are only ever added
//! to it, and everything else about it is worked out from them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::game::spelling::tidy_up_to;
use crate::lists::list::List;
use crate::lists::options::Activity;

use super::players::names;
use super::storage::{Prefix, Storage, dates, ids};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub id: String,
    /// A player's id.
    pub owner: String,
    pub activity: Activity,
    /// Which try it was when it began, counted from 1.
    #[serde(rename = "try")]
    pub try_number: usize,
    /// Its own copy, so that it outlasts the link, and the saved list's edits and deletion.
    pub list: List,
    /// How many words the list has. The copy of a very long one has only those that have come up.
    pub size: usize,
    /// In Hangman, the id of the match that has its rounds.
    #[serde(rename = "match", default, skip_serializing_if = "String::is_empty")]
    pub match_id: String,
    /// The name that it was handed in under, and when that was given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub signed: Option<(String, u64)>,
    pub steps: Vec<WorkStep>,
    /// Practice of the words that were missed here. It is no part of the result.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub revision: Vec<WorkStep>,
}

/// It is written as an array, since field names would be a third of a work's bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StepFields", into = "StepFields")]
pub struct WorkStep {
    pub kind: StepKind,
    /// As the list has it, whichever way round it was asked.
    pub word: String,
    pub typed: String,
    /// In milliseconds since 1970 UTC.
    pub time: u64,
    /// The pupil's local date.
    pub date: String,
}

type StepFields = (StepKind, String, String, u64, String);

impl From<StepFields> for WorkStep {
    fn from((kind, word, typed, time, date): StepFields) -> Self {
        Self { kind, word, typed, time, date }
    }
}

impl From<WorkStep> for StepFields {
    fn from(WorkStep { kind, word, typed, time, date }: WorkStep) -> Self {
        (kind, word, typed, time, date)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StepKind {
    Right,
    Wrong,
    Skipped,
    /// The word was on the screen, and had yet to be tried.
    Shown,
    /// The pupil left the words that were to come back.
    Stopped,
}

impl WorkStep {
    pub fn is_attempt(&self) -> bool {
        matches!(self.kind, StepKind::Right | StepKind::Wrong | StepKind::Skipped)
    }

    pub fn is_right(&self) -> bool {
        self.kind == StepKind::Right
    }
}

impl Work {
    /// Everyone's, oldest first.
    pub fn all(storage: &dyn Storage) -> Vec<Self> {
        Self::under(storage, Prefix::Work.id())
    }

    /// Everyone's, oldest first.
    pub fn on_list(storage: &dyn Storage, list: &str) -> Vec<Self> {
        Self::under(storage, &key(list, ""))
    }

    /// It reads no values, so a clean device does without the code for that.
    pub fn is_any_on_list(storage: &dyn Storage, list: &str) -> bool {
        let start = key(list, "");
        storage.keys().iter().any(|key| key.starts_with(&start))
    }

    fn under(storage: &dyn Storage, start: &str) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        let keys = storage.keys().into_iter().filter(|key| key.starts_with(start));
        for work in keys.filter_map(|key| Self::at(storage, &key)) {
            all.insert(
                all.partition_point(|it| (it.begun(), &it.id) < (work.begun(), &work.id)),
                work,
            );
        }
        all
    }

    pub fn at(storage: &dyn Storage, key: &str) -> Option<Self> {
        storage.load(key).and_then(Self::validated).filter(|it| it.key() == key)
    }

    /// The list's id is in it, so that one list's work is found without reading the rest.
    pub fn key(&self) -> String {
        key(&self.list.id, &self.id)
    }

    pub fn save(&self, storage: &dyn Storage) {
        storage.save(&self.key(), self);
    }

    /// For one from storage or a backup.
    pub(crate) fn validated(mut self) -> Option<Self> {
        self.list = self.list.validated()?;
        if let Some((name, _)) = &mut self.signed {
            *name = tidy_up_to(names::MAX_CHARACTERS, name);
        }
        let is_dated =
            |it: &WorkStep| it.time <= dates::LATEST_TIME && dates::parse(&it.date).is_some();
        let is_sound = ids::is_valid(&self.id)
            && ids::is_valid_player(&self.owner)
            && (1..=usize::from(u16::MAX)).contains(&self.try_number)
            && !self.steps.is_empty()
            && self.steps.iter().chain(&self.revision).all(is_dated);
        is_sound.then_some(self)
    }

    pub fn begun(&self) -> u64 {
        self.steps.first().map_or(0, |step| step.time)
    }

    /// The time of its latest step of any kind.
    pub fn last_touched(&self) -> u64 {
        self.steps.iter().chain(&self.revision).map(|step| step.time).max().unwrap_or(0)
    }

    /// For each word of its list, in order.
    pub fn first_attempts(&self) -> Vec<Option<&WorkStep>> {
        let attempts = self.steps.iter().rev().filter(|step| step.is_attempt());
        let firsts: HashMap<_, _> = attempts.map(|step| (step.word.as_str(), step)).collect();
        self.list.entries.iter().map(|row| firsts.get(row.word.as_str()).copied()).collect()
    }

    /// How many words have had an attempt.
    pub fn tried(&self) -> usize {
        self.first_attempts().into_iter().flatten().count()
    }

    /// How many were right at the first.
    pub fn right(&self) -> usize {
        self.first_attempts().into_iter().flatten().filter(|step| step.is_right()).count()
    }

    pub fn is_complete(&self) -> bool {
        self.tried() >= self.size.max(1)
    }

    /// With whatever the same work has gained on another device.
    pub(crate) fn joined_with(mut self, other: Self) -> Self {
        if !self.is_complete() && other.tried() > self.tried() {
            (self.list, self.size) = (other.list, other.size);
        }
        let time_of = |signed: &Option<(String, u64)>| signed.as_ref().map(|it| it.1);
        if time_of(&other.signed) > time_of(&self.signed) {
            (self.signed, self.owner) = (other.signed, other.owner);
        }
        for (ours, theirs) in [(&mut self.steps, other.steps), (&mut self.revision, other.revision)]
        {
            for step in theirs {
                let (from, to) = (
                    ours.partition_point(|it| it.time < step.time),
                    ours.partition_point(|it| it.time <= step.time),
                );
                if !ours[from..to.max(from)].contains(&step) {
                    ours.insert(to, step);
                }
            }
        }
        self
    }
}

fn key(list: &str, id: &str) -> String {
    Prefix::Work.key(&[list, id].join("."))
}
