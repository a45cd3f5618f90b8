//! A list that the current pupil types: as Spelling, a Test or Translate.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use crate::game::Language;
use crate::lists::options::Activity;
use crate::play::device::Device;
use crate::play::word_list::WordList;
use crate::records::results::MAX_ANSWERS;
use crate::records::storage::{Prefix, ids};
use crate::records::work::{StepKind, Work, WorkStep};

use super::exercise::{Exercise, WordToType, next_word};
use super::portfolio::Portfolio;
use super::task::is_reversed;

#[derive(Clone)]
pub struct Assignment {
    pub list: WordList,
    pub activity: Activity,
    /// The id of the work that the pupil has left for another try. Until that try has a step,
    /// nothing has changed.
    pub after: Option<String>,
}

impl Assignment {
    pub fn new(list: WordList, activity: Activity) -> Self {
        Self { list, activity, after: None }
    }

    /// Gives `None` until it has a step.
    pub fn work(&self, device: &dyn Device) -> Option<Work> {
        self.work_in(&self.portfolio(device))
    }

    /// Which try the pupil is on, or is about to begin.
    pub fn try_number(&self, device: &dyn Device) -> usize {
        let portfolio = self.portfolio(device);
        self.work_in(&portfolio)
            .map_or_else(|| portfolio.next_try(self.activity), |it| portfolio.try_number(&it))
    }

    /// Looking at the list half-way would be looking the next word up.
    pub fn can_study(&self, device: &dyn Device) -> bool {
        !self.is_test() && self.work(device).is_none_or(|work| work.tried() == 0)
    }

    /// Saves the work as the list now has it, since an edit may have taken out its last words.
    pub fn follow_list(&self, device: &dyn Device) {
        if let Some(work) = self
            .work(device)
            .filter(|it| Work::at(device.storage(), &it.key()).as_ref() != Some(it))
        {
            work.save(device.storage());
        }
    }

    fn portfolio(&self, device: &dyn Device) -> Portfolio {
        Portfolio::on_list(device.storage(), &self.list.id)
    }

    fn work_in(&self, portfolio: &Portfolio) -> Option<Work> {
        let latest =
            portfolio.latest(self.activity).filter(|it| self.after.as_ref() != Some(&it.id));
        Some(self.list.copied_into(latest?.clone()))
    }
}

/// For a pupil who saves a link's list, and so can read its words whenever they like. Each is seen.
pub fn note_own_copy(device: &dyn Device, list: &WordList) {
    // With no room for this, there was none for the list.
    let _ = device.storage().try_set(&copy_key(&device.player(), list), "");
}

fn copy_key(player: &str, list: &WordList) -> String {
    Prefix::Looked.key(&[player, &list.id].join("."))
}

impl WordList {
    /// A work follows its list's edits until every word has had an attempt.
    pub(super) fn copied_into(&self, mut work: Work) -> Work {
        if !work.is_complete() {
            (work.list, work.size) = (self.as_list(), self.rows.len());
            if work.size > MAX_ANSWERS {
                let met: HashSet<_> = work.steps.iter().map(|step| &step.word).collect();
                work.list.entries.retain(|row| met.contains(&row.word));
            }
        }
        work
    }
}

impl Exercise for Assignment {
    fn question(&self, device: &dyn Device) -> Option<WordToType> {
        let work = self.work(device).unwrap_or_default();
        let list = match work.is_complete() {
            true => Cow::Owned(WordList::from(work.list.clone())),
            false => Cow::Borrowed(&self.list),
        };
        let places: HashMap<_, _> = list.words().into_iter().zip(0..).collect();
        let attempts = work.steps.iter().filter(|step| step.is_attempt());
        let attempts: Vec<_> =
            attempts.filter_map(|it| Some((*places.get(it.word.as_str())?, it))).collect();
        let is_stopped = work.signed.is_some()
            || work.steps.last().is_some_and(|it| it.kind == StepKind::Stopped);

        let mut is_to_come = vec![true; list.entries.len()];
        attempts.iter().for_each(|&(place, _)| is_to_come[place] = false);
        let to_come = list.entries.iter().zip(is_to_come).filter(|it| it.1).map(|it| it.0);
        let task_at = |place| list.task(place, self.activity).veiling(to_come.take(MAX_ANSWERS));
        next_word(list.entries.len(), &attempts, !is_stopped && !self.is_test(), task_at)
    }

    fn note(&self, device: &dyn Device, question: &WordToType, kind: StepKind, typed: &str) {
        let (portfolio, word) = (self.portfolio(device), &question.task.word);
        let mut work = self.work_in(&portfolio).unwrap_or_else(|| Work {
            id: ids::random(ids::WORK_LENGTH, &mut device.random()),
            owner: device.player(),
            activity: self.activity,
            try_number: portfolio.next_try(self.activity),
            ..Work::default()
        });
        let is_met = work.steps.iter().any(|step| step.word == *word);
        if kind == StepKind::Shown && is_met {
            return;
        }
        let (time, date) = (portfolio.next_moment(device), device.today().to_string());
        let has_own_copy = device.storage().get(&copy_key(&work.owner, &self.list)).is_some();
        if has_own_copy && !is_met && kind != StepKind::Shown {
            work.steps.push(WorkStep::from((
                StepKind::Shown,
                word.clone(),
                String::new(),
                time,
                date.clone(),
            )));
        }
        work.steps.push(WorkStep { kind, word: word.clone(), typed: typed.to_owned(), time, date });
        self.list.copied_into(work).save(device.storage());
    }

    fn vocabulary(&self, language: Language) -> Vec<String> {
        let mut words = Vec::new();
        for row in &self.list.rows {
            match is_reversed(self.list.options, row, self.activity) {
                true if self.list.clue_language(row) == language => words.push(row.clue.clone()),
                false if self.list.language == language => {
                    words.extend([&row.word].into_iter().chain(&row.others).cloned())
                }
                _ => {}
            }
        }
        words
    }

    fn is_test(&self) -> bool {
        self.activity == Activity::Test
    }
}
