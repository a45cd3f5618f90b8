//! The game's own spelling packs, as the start of a list.

use crate::game::Language;
use crate::lists::entry::ListEntry;
use crate::lists::list::List;
use crate::lists::options::{Activity, ListOptions};
use crate::words::packs::Pack;
use crate::words::shelf::Shelf;
use crate::words::shipped;

/// Those for the youngest first.
pub fn all() -> Vec<&'static Pack> {
    Shelf::Spelling.groups(Language::English).into_iter().flat_map(|group| group.packs).collect()
}

/// `blank` with the words and sentences of the pack's `text`, to be played as Spelling.
pub fn fill(blank: List, pack: &Pack, text: &str) -> List {
    let options = ListOptions { activity: Activity::Spelling, ..blank.options.unwrap_or_default() };
    let name = if blank.name.is_empty() { pack.title.to_owned() } else { blank.name.clone() };
    let entries = shipped::entries(text, pack.language());
    List { name, language: pack.language(), options: Some(options), ..blank }
        .with(entries.iter().map(|it| ListEntry::new(it.secret.text(), &it.clue)))
}
