//! The file that was chosen for a list's words, and the encoding that it is read in.

use leptos::prelude::*;

use crate::browser::files::ChosenFile;
use crate::lists::encoding::{self, Encoding, FileFault, UTF_8};
use crate::lists::import::MAX_BYTES;
use crate::ui::text::refusals::DraftError;

#[derive(Clone, Copy)]
pub struct WordFile {
    pub encoding: RwSignal<Encoding>,
    /// Whether the file is waiting for another encoding.
    pub is_undecoded: RwSignal<bool>,
    /// An encoding that was picked to mend one file says nothing of the next.
    is_for_one_file: StoredValue<bool>,
    chosen: StoredValue<Option<ChosenFile>, LocalStorage>,
}

impl WordFile {
    pub fn new() -> Self {
        Self {
            encoding: RwSignal::new(UTF_8),
            is_undecoded: RwSignal::new(false),
            is_for_one_file: StoredValue::new(false),
            chosen: StoredValue::new_local(None),
        }
    }

    pub async fn read(self, file: &ChosenFile) -> Result<String, DraftError> {
        self.forget();
        self.chosen.set_value(Some(file.clone()));
        let encoding = self.encoding.get_untracked();
        let text = file.text(MAX_BYTES, encoding).await.ok_or(DraftError::UnreadableFile)?;
        encoding::check(&text, encoding, file.is_larger_than(MAX_BYTES)).map_err(|fault| {
            self.is_undecoded.set(fault == FileFault::WrongEncoding);
            DraftError::File(fault, encoding)
        })?;
        if text.trim().is_empty() { Err(DraftError::EmptyFile) } else { Ok(text) }
    }

    /// Gives the file that should now be read again.
    pub fn choose_encoding(self, encoding: Encoding) -> Option<ChosenFile> {
        self.encoding.set(encoding);
        self.is_for_one_file.set_value(self.is_undecoded.get_untracked());
        self.chosen.get_value()
    }

    pub fn expect_another_file(self) {
        if std::mem::take(&mut *self.is_for_one_file.write_value()) {
            self.encoding.set(UTF_8);
        }
    }

    /// Once the words have been typed over, another encoding is meant for the next file.
    pub fn forget(self) {
        self.chosen.set_value(None);
        self.is_undecoded.set(false);
    }
}
