//! Entries that a pupil could not tell apart by ear.

use std::collections::BTreeMap;

use crate::game::Language;
use crate::words::entry::Entry;

use super::marking::audible;

/// A language's code, and then words that sound alike, on each line. It is model-written.
const GROUPS: &str = include_str!("homophones.txt");

/// The words of a list that sound like another of its words, and have no sentence to set them apart.
pub fn lacking_a_sentence(entries: &[Entry], language: Language) -> Vec<&str> {
    let groups = GROUPS.lines().filter_map(|line| line.strip_prefix(language.code()));
    let sounds: BTreeMap<&str, usize> = (groups.enumerate())
        .flat_map(|(sound, words)| words.split_whitespace().map(move |word| (word, sound)))
        .collect();
    let mut by_sound = BTreeMap::<_, Vec<_>>::new();
    for entry in entries {
        if let Some(sound) = sounds.get(&*audible(entry.secret.text()).to_lowercase()) {
            by_sound.entry(sound).or_default().push(entry);
        }
    }
    let alike = by_sound.into_values().filter(|group| group.len() > 1).flatten();
    alike.filter(|entry| entry.clue.is_empty()).map(|entry| entry.secret.text()).collect()
}
