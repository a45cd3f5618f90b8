//! Filling the list editor from a spelling pack.

use leptos::prelude::*;

use crate::browser::device::Browser;
use crate::school::spelling_packs;
use crate::words::packs::Pack;

use super::list_draft::Draft;

impl Draft {
    /// Takes the pack in place of what was typed, or says why not and changes nothing.
    pub async fn fill_from(self, pack: &Pack) {
        match spelling_packs::as_list(&Browser, pack).await {
            Ok(list) => untrack(|| {
                self.file.forget();
                self.complaint.set(None);
                self.replace(list);
            }),
            Err(_) => self.complaint.set(Some(t!("board.words-failed"))),
        }
    }
}
