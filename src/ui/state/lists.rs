//! The saved lists.

use crate::browser::intl;
use crate::play::list_editor::Editor;
use crate::play::word_list::WordList;
use crate::records::deletion;
use crate::records::lists::SavedList;
use crate::records::storage::NoRoom;

use super::app::AppState;

impl AppState {
    /// In order of name.
    pub fn saved_lists(self) -> Vec<SavedList> {
        let mut lists = self.read(|device| SavedList::all(device.storage()));
        lists.sort_by(|a, b| intl::compare(&a.name, &b.name));
        lists
    }

    pub fn saved_list(self, id: &str) -> Option<SavedList> {
        self.read(|device| SavedList::load(device.storage(), id))
    }

    pub fn has_unsaved_edits(self, id: &str) -> bool {
        self.read(|device| Editor::For(id.to_owned()).unsaved(device).is_some())
    }

    pub fn list_to_play(self, id: &str) -> Option<WordList> {
        self.read(|device| WordList::saved(device.storage(), id))
    }

    /// Says whether the list was new.
    pub fn save_shared_list(self, list: &WordList) -> Result<bool, NoRoom> {
        self.write(|device| list.save(device.storage()))
    }

    pub fn delete_list(self, id: &str) {
        self.write(|device| deletion::delete_list(device.storage(), id));
    }
}
