//! The words that an unsaved list had when a link was last made to it. Results go by a list's id, so
//! a corrected list must keep that, and next week's, typed over it, must not.

use std::collections::HashSet;

use crate::lists::list::List;
use crate::records::storage::{Prefix, Storage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    SameList,
    AnotherList,
    /// Only its maker can say.
    Unsure,
}

pub fn note(storage: &dyn Storage, list: &List) {
    let words: Vec<_> = list.entries.iter().map(|entry| entry.word.as_str()).collect();
    storage.set(&Prefix::LinkedWords.key(&list.id), &words.join("\n"));
}

pub fn likeness(storage: &dyn Storage, list: &List) -> Likeness {
    let linked = storage.get(&Prefix::LinkedWords.key(&list.id)).unwrap_or_default();
    let now: HashSet<_> = list.entries.iter().map(|entry| entry.word.as_str()).collect();
    let kept = linked.lines().filter(|word| now.contains(word)).count();
    match (kept, linked.lines().count() - kept) {
        (_, 0) | (1.., 1) => Likeness::SameList,
        (0, _) => Likeness::AnotherList,
        _ => Likeness::Unsure,
    }
}
