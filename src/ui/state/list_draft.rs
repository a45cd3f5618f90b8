//! The list in the editor, and what can be done with it.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::browser::files::ChosenFile;
use crate::browser::storage::Area;
use crate::game::Language;
use crate::game::spelling::tidy;
use crate::links::shared_list::SharedList;
use crate::records::ids;
use crate::records::lists::{ListOptions, MAX_NAME_CHARACTERS, SavedList};
use crate::records::storage::{Prefix, Storage};
use crate::ui::text::refusals;
use crate::words::decode::decode;
use crate::words::list::{self, List};

use super::app::AppState;
use super::list_reader::ListReader;

/// A browser takes seconds to lay out a text area that holds much more than this.
pub const MAX_SHOWN_BYTES: usize = 50_000;
const UNSAVED_WORDS: &str = "list-draft";

#[derive(Clone, Copy)]
pub struct Draft {
    /// `None` until the list is first saved.
    pub id: RwSignal<Option<String>>,
    pub name: RwSignal<String>,
    pub language: RwSignal<Language>,
    pub words: RwSignal<String>,
    /// A list from a link has its own. Any other is played as the player chooses.
    pub options: RwSignal<Option<ListOptions>>,
    /// The words as they were last understood.
    pub preview: RwSignal<Arc<List>>,
    /// Why the words, or the file that was chosen for them, cannot be read.
    pub complaint: RwSignal<Option<String>>,
    /// The saved list that was opened, which a new name renames.
    edited_id: StoredValue<Option<String>>,
    reader: ListReader,
    app: AppState,
}

impl Draft {
    /// Opens a saved list, or else whatever this tab had typed and not saved.
    pub fn open(saved: Option<SavedList>) -> Self {
        let app = AppState::get();
        let id = saved.as_ref().map(|list| list.id.clone());
        let SavedList { name, language, text, options, .. } = saved.unwrap_or_else(|| SavedList {
            id: String::new(),
            name: String::new(),
            language: app.preferences().language,
            text: Area::Session.get(&Prefix::Setting.key(UNSAVED_WORDS)).unwrap_or_default(),
            options: None,
        });
        let draft = Self {
            id: RwSignal::new(id.clone()),
            name: RwSignal::new(name),
            language: RwSignal::new(language),
            words: RwSignal::new(text),
            options: RwSignal::new(options),
            preview: RwSignal::default(),
            complaint: RwSignal::default(),
            edited_id: StoredValue::new(id),
            reader: ListReader::new(),
            app,
        };
        Effect::new(move || draft.refresh_preview(draft.words.get(), draft.language.get()));
        draft
    }

    /// The next run of the effect cancels a preview that is still being read.
    fn refresh_preview(self, words: String, language: Language) {
        if self.id.read_untracked().is_none() && words.len() <= MAX_SHOWN_BYTES {
            keep_unsaved(&words);
        }
        self.complaint.set(None);
        spawn_local_scoped_with_cancellation(async move {
            let list = self.reader.in_slices(&words, language).await;
            self.complaint.set(list.as_ref().err().copied().map(refusals::list));
            self.preview.set(list.unwrap_or_default());
        });
    }

    /// Takes a file's words in place of the typed ones, or refuses it and changes nothing.
    pub async fn import(self, file: ChosenFile) {
        match self.read_file(&file).await {
            Ok(words) => {
                if self.name.read_untracked().is_empty() {
                    let name = file.name();
                    self.name.set(shortened(name.rsplit_once('.').map_or(&name, |(stem, _)| stem)));
                }
                self.words.set(words);
            }
            Err(reason) => self.complaint.set(Some(reason)),
        }
    }

    async fn read_file(self, file: &ChosenFile) -> Result<String, String> {
        let bytes =
            file.bytes(list::MAX_BYTES).await.ok_or_else(|| t!("refusal.unreadable-file"))?;
        let words = decode(&bytes).map_err(refusals::word_file)?;
        self.reader
            .in_slices(&words, self.language.get_untracked())
            .await
            .map_err(refusals::list)?;
        if words.trim().is_empty() { Err(t!("lists.empty-file")) } else { Ok(words) }
    }

    /// The list and its name, which may be empty, or why it cannot be used.
    pub fn checked(self) -> Result<(String, Arc<List>), String> {
        let list = self.reader.at_once(&self.words.read(), self.language.get());
        let list = list.map_err(refusals::list)?;
        if list.entries.is_empty() {
            return Err(t!("lists.no-words"));
        }
        let name = match tidy(&self.name.read()) {
            name if name.chars().count() > MAX_NAME_CHARACTERS => {
                return Err(t!("lists.name-too-long", limit = MAX_NAME_CHARACTERS));
            }
            name if name.is_empty() => shortened(list.title.as_deref().unwrap_or_default()),
            name => name,
        };
        Ok((name, list))
    }

    /// The rules and the scene that the list would be played with now.
    pub fn options_in_force(self) -> ListOptions {
        let chosen = self.app.preferences();
        self.options.get().unwrap_or(ListOptions { rules: chosen.rules, scene: chosen.scene })
    }

    pub fn to_share(self) -> Result<SharedList, String> {
        let ((name, list), options) = (self.checked()?, self.options_in_force());
        Ok(SharedList {
            name,
            language: self.language.get(),
            options,
            entries: list.entries.clone(),
        })
    }

    pub fn save(self) -> Result<SavedList, String> {
        let (name, _) = self.checked()?;
        // Someone who saves a list and types the next over it does not mean to lose the first.
        let is_same_list = |id: &String| {
            self.edited_id.read_value().as_ref() == Some(id)
                || self.app.saved_list(id).is_some_and(|it| it.name == name)
        };
        let new_id = || self.app.read(|device| ids::random(ids::LIST_LENGTH, &mut device.random()));
        let list = SavedList {
            id: self.id.get().filter(is_same_list).unwrap_or_else(new_id),
            name,
            language: self.language.get(),
            text: self.words.get(),
            options: self.options.get(),
        };
        self.app.write(|device| list.save(device.storage())).map_err(|_| t!("lists.no-room"))?;
        if self.id.read().is_none() {
            keep_unsaved("");
        }
        self.id.set(Some(list.id.clone()));
        Ok(list)
    }

    /// If it is the list in the editor, that stays there as a new one.
    pub fn delete_saved(self, id: &str) {
        self.app.delete_list(id);
        self.id.set(self.id.get().filter(|own| own != id));
    }

    pub fn start_afresh(self) {
        self.id.set(None);
        self.name.set(String::new());
        self.words.set(String::new());
        self.options.set(None);
    }
}

fn keep_unsaved(words: &str) {
    Area::Session.set(&Prefix::Setting.key(UNSAVED_WORDS), words);
}

fn shortened(name: &str) -> String {
    name.chars().take(MAX_NAME_CHARACTERS).collect()
}
