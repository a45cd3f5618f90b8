//! One pupil's work, and what each piece comes to beside the rest: its try, and its words seen.

use std::collections::HashMap;

use crate::lists::list::List;
use crate::lists::options::Activity;
use crate::play::device::Device;
use crate::records::players;
use crate::records::results::{PupilResult, WordResult, WorkOrigin};
use crate::records::storage::{Storage, ids};
use crate::records::work::{StepKind, Work, WorkStep};

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Portfolio(pub Vec<Work>);

impl Portfolio {
    /// The current player's, on every list.
    pub fn load(storage: &dyn Storage) -> Self {
        Self::of(storage, &players::current_id(storage).unwrap_or_default(), Work::all(storage))
    }

    /// The current player's.
    pub fn on_list(storage: &dyn Storage, list: &str) -> Self {
        Self::of(
            storage,
            &players::current_id(storage).unwrap_or_default(),
            Work::on_list(storage, list),
        )
    }

    /// That of `work`'s owner, on its list.
    pub fn around(storage: &dyn Storage, work: &Work) -> Self {
        Self::of(storage, &work.owner, Work::on_list(storage, &work.list.id))
    }

    pub fn of(storage: &dyn Storage, player: &str, mut everyones: Vec<Work>) -> Self {
        everyones.retain(|work| players::is_same(storage, &work.owner, player));
        Self(everyones)
    }

    pub(super) fn latest(&self, activity: Activity) -> Option<&Work> {
        self.0.iter().rfind(|work| work.activity == activity)
    }

    pub(super) fn next_try(&self, activity: Activity) -> usize {
        self.latest(activity).map_or(1, |work| self.try_number(work) + 1)
    }

    /// Later than every step so far, whatever the clock has done.
    pub(super) fn next_moment(&self, device: &dyn Device) -> u64 {
        self.0.iter().map(|work| work.last_touched() + 1).fold(device.now(), u64::max)
    }

    /// The tries at the same list and activity, `work` among them.
    pub fn tries_like<'a>(&'a self, work: &'a Work) -> impl Iterator<Item = &'a Work> {
        self.0.iter().filter(|it| it.list.id == work.list.id && it.activity == work.activity)
    }

    /// It may have gone up since it began, if its owner has turned out to be someone with tries of
    /// their own. It never goes down.
    pub fn try_number(&self, work: &Work) -> usize {
        let earlier =
            self.tries_like(work).take_while(|it| it.id != work.id).filter(|it| it.tried() > 0);
        let last = earlier.fold(0, |last, it| it.try_number.max(last + 1));
        work.try_number.max(last + 1)
    }

    /// Each word's first attempt, once every word has had one. It has a name once it is signed.
    pub fn result(&self, work: &Work) -> Option<PupilResult> {
        let firsts: Vec<&WorkStep> = work.first_attempts().into_iter().collect::<Option<_>>()?;
        let last = firsts.iter().max_by_key(|step| step.time).filter(|_| work.is_complete())?;
        let answer = |step: &&WorkStep| WordResult {
            word: step.word.clone(),
            is_right: step.is_right(),
            typed: step.typed.clone(),
        };
        let (pupil, signed) = work.signed.clone().unwrap_or_default();
        let seen_words = self.seen_words(work, &firsts);
        let entries: Vec<_> = work.list.entries.iter().map(|row| row.id).collect();
        Some(PupilResult {
            id: id_for_results(&work.list, work.activity),
            list: work.list.name.clone(),
            language: work.list.language.code().to_owned(),
            activity: work.activity,
            pupil,
            time: last.time,
            date: last.date.clone(),
            seen: !seen_words.is_empty(),
            answers: firsts.iter().map(answer).collect(),
            work: Some(WorkOrigin {
                id: work.id.clone(),
                owner: self.tries_like(work).next().unwrap_or(work).owner.clone(),
                list: work.list.id.clone(),
                entries: if entries.iter().copied().eq(1..=entries.len() as u32) {
                    Vec::new()
                } else {
                    entries
                },
                try_number: self.try_number(work),
                signed,
                seen_words,
            }),
            filed: None,
        })
    }

    /// The places of those that were on the screen before their first attempt: shown in this work,
    /// or met in any way in another on its list. Hangman shows each word as it is guessed.
    fn seen_words(&self, work: &Work, firsts: &[&WorkStep]) -> Vec<usize> {
        let shown =
            work.steps.iter().filter(|it| it.kind == StepKind::Shown && work.activity.is_typed());
        let others = self.0.iter().filter(|it| it.list.id == work.list.id && it.id != work.id);
        let mut met = HashMap::new();
        for step in shown.chain(others.flat_map(|it| &it.steps)) {
            let time = met.entry(&step.word).or_insert(step.time);
            *time = step.time.min(*time);
        }
        let is_seen = |&place: &usize| {
            met.get(&firsts[place].word).is_some_and(|&it| it <= firsts[place].time)
        };
        (0..firsts.len()).filter(is_seen).collect()
    }
}

/// It goes by the name and the words, so that results from a link, from a saved copy and from
/// a link made again with other clues or rules all come together.
pub fn id_for_results(list: &List, activity: Activity) -> String {
    let mut parts = vec![list.name.as_str(), list.language.code(), activity.id()];
    parts.extend(
        (activity == Activity::Translate).then(|| list.options.unwrap_or_default().direction.id()),
    );
    parts.extend(list.entries.iter().map(|row| row.word.as_str()));
    ids::of_text(&parts.join("\n"))
}
