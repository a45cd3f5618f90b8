//! Setting one of the game's spelling packs as a word list.

use crate::game::Language;
use crate::lists::options::{Activity, ListOptions};
use crate::play::device::{Device, FetchError};
use crate::records::lists::SavedList;
use crate::words::packs::Pack;
use crate::words::shelf::Shelf;
use crate::words::shipped;

use super::list_editor::Editor;

/// Those for the youngest first.
pub fn all() -> Vec<&'static Pack> {
    Shelf::Spelling.groups(Language::English).into_iter().flat_map(|group| group.packs).collect()
}

/// A new, unsaved list of the pack's words and sentences, to be played as Spelling.
pub async fn as_list(device: &dyn Device, pack: &Pack) -> Result<SavedList, FetchError> {
    let text = device.fetch(&pack.url()).await?;
    let blank = Editor::ForNewLists.clean_start(device);
    let options = ListOptions { activity: Activity::Spelling, ..blank.options.unwrap_or_default() };
    Ok(SavedList {
        name: pack.title.to_owned(),
        language: pack.language(),
        // A tab cannot be typed in a text area, and the teacher may add words in the same form.
        text: Vec::from_iter(shipped::lines(&text)).join("\n").replace('\t', ": "),
        options: Some(options),
        ..blank
    })
}
