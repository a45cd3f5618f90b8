//! The one form that shipped files take: `word<TAB>clue` lines, and `#` comments.
//!
//! `lists::import` reads this form and many others, but is too heavy for a first word. The build
//! refuses a pack that the two would read differently.

use crate::game::spelling::tidy;
use crate::game::{Language, Secret};

use super::entry::Entry;

/// The lines that hold entries.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.strip_prefix('\u{feff}').unwrap_or(text).lines();
    lines.filter(|line| !line.trim().is_empty() && !line.starts_with('#'))
}

pub fn entry(line: &str, language: Language) -> Option<Entry> {
    let (word, clue) = line.split_once('\t').unwrap_or((line, ""));
    Some(Entry { secret: Secret::new(word, language).ok()?, clue: tidy(clue) })
}

pub fn entries(text: &str, language: Language) -> Vec<Entry> {
    lines(text).filter_map(|line| entry(line, language)).collect()
}
