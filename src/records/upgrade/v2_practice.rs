//! Version 2's spelling practice, and its note of who had handed in. Neither has the list's words
//! or language, so each waits for its list to be opened.

use serde::Deserialize;

use crate::records::storage::{Storage, dates, ids};
use crate::records::work::{StepKind, Work, WorkStep};

const PRACTICE: &str = "hangman.v2.practice.";
const HANDED_IN: &str = "hangman.v2.handed-in.";

#[derive(Deserialize)]
struct Practice {
    attempts: Vec<Attempt>,
    /// Of the last first attempt at a word.
    time: u64,
    date: String,
    is_stopped: bool,
    /// Whether any word was looked at for its first attempt. It does not say which.
    was_seen: bool,
}

#[derive(Deserialize)]
struct Attempt {
    word: String,
    typed: String,
}

/// Whose it is, if `key` is one of these.
pub fn player_in(key: &str) -> Option<&str> {
    key.strip_prefix(PRACTICE).or(key.strip_prefix(HANDED_IN))?.split('.').next()
}

pub fn is_readable(storage: &dyn Storage, key: &str) -> bool {
    key.starts_with(HANDED_IN) || key.starts_with(PRACTICE) && load(storage, key).is_some()
}

fn load(storage: &dyn Storage, key: &str) -> Option<Practice> {
    let practice: Practice = storage.load(key)?;
    (dates::parse(&practice.date).is_some() && practice.time <= dates::LATEST_TIME)
        .then_some(practice)
}

/// The keys of everyone's practice on a list.
pub fn on_list(storage: &dyn Storage, list: &str) -> Vec<String> {
    let mut keys = storage.keys();
    keys.retain(|key| key.starts_with(PRACTICE) && key.rsplit('.').next() == Some(list));
    keys
}

/// Makes a work of the practice under `key`. `finish` gives it its list, and saves it if it can.
pub fn move_one(
    storage: &dyn Storage,
    key: &str,
    is_right: impl Fn(&str, &str) -> bool,
    finish: impl FnOnce(Work) -> bool,
) -> Option<()> {
    let Practice { attempts, time, date, is_stopped, was_seen } = load(storage, key)?;
    let step = |kind, word: &str, typed: &str| {
        WorkStep::from((kind, word.into(), typed.into(), time, date.clone()))
    };
    let mut steps = Vec::new();
    for Attempt { word, typed } in &attempts {
        if was_seen && steps.iter().all(|it: &WorkStep| it.word != *word) {
            steps.push(step(StepKind::Shown, word, ""));
        }
        steps.push(step(
            if is_right(word, typed) { StepKind::Right } else { StepKind::Wrong },
            word,
            typed,
        ));
    }
    steps.extend(
        attempts.last().filter(|_| is_stopped).map(|it| step(StepKind::Stopped, &it.word, "")),
    );
    // The same on any device that has it.
    let id = ids::of_text(&[key, &time.to_string()].concat());
    let work = Work { id, owner: player_in(key)?.to_owned(), steps, ..Work::default() };
    finish(work).then(|| storage.remove(key))
}

/// The name that a complete work was handed in under, and when.
pub fn signature(storage: &dyn Storage, work: &Work) -> Option<(String, u64)> {
    let note = storage.get(&signature_key(work))?;
    let (time, name) = note.split_once(' ')?;
    let time = time.parse().ok()?;
    work.steps.iter().any(|step| step.time == time).then(|| (name.to_owned(), time))
}

fn signature_key(work: &Work) -> String {
    [HANDED_IN, &work.owner, ".", work.activity.id(), ".", &work.list.id].concat()
}
