//! The list in the editor, and what can be done with it.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::files::ChosenFile;
use crate::browser::random::rng;
use crate::browser::storage::{Local, session};
use crate::game::Language;
use crate::game::spelling::tidy;
use crate::records::ids;
use crate::records::lists::{MAX_NAME_CHARACTERS, SavedList};
use crate::ui::components::controls::Feedback;
use crate::ui::components::list_preview::Preview;
use crate::ui::scope::Scope;
use crate::ui::store::Store;
use crate::ui::text::{lists as text, refusals};
use crate::words::decode::decode;
use crate::words::list::{self, List};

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
    pub preview: RwSignal<Preview>,
    /// About the words and the file that they came from.
    pub input_feedback: Feedback,
    /// The list that was opened from the shelf, which a new name renames.
    edited_id: StoredValue<Option<String>>,
    reader: ListReader,
    /// Counts the changes, so that a preview that has been overtaken stops.
    revision: StoredValue<usize>,
    scope: Scope,
}

impl Draft {
    /// Opens a saved list, or else whatever this tab had typed and not saved.
    pub fn open(saved: Option<SavedList>, language: Language) -> Self {
        let (id, name, language, words) = match saved {
            Some(SavedList { id, name, language, text }) => (Some(id), name, language, text),
            None => {
                (None, String::new(), language, session::get(UNSAVED_WORDS).unwrap_or_default())
            }
        };
        let draft = Self {
            edited_id: StoredValue::new(id.clone()),
            reader: ListReader::new(),
            id: RwSignal::new(id),
            name: RwSignal::new(name),
            language: RwSignal::new(language),
            words: RwSignal::new(words),
            preview: RwSignal::default(),
            input_feedback: Feedback::new(),
            revision: StoredValue::new(0),
            scope: Scope::here(),
        };
        Effect::new(move || draft.refresh_preview(draft.words.get(), draft.language.get()));
        draft
    }

    fn refresh_preview(self, words: String, language: Language) {
        *self.revision.write_value() += 1;
        let revision = self.revision.get_value();
        if self.id.read_untracked().is_none() && words.len() <= MAX_SHOWN_BYTES {
            session::set(UNSAVED_WORDS, &words);
        }
        self.input_feedback.clear();
        self.scope.spawn(async move {
            let is_wanted = || self.revision.get_value() == revision;
            match self.reader.in_slices(&words, language, is_wanted).await {
                None => {}
                Some(Ok(list)) => self.preview.set(Preview::of(&list)),
                Some(Err(error)) => {
                    self.preview.set(Preview::default());
                    self.input_feedback.refuse(refusals::list(error));
                }
            }
        });
    }

    /// Takes a file's words in place of the typed ones, or refuses it and changes nothing.
    pub fn import(self, file: ChosenFile) {
        self.scope.spawn(async move {
            match self.read_file(&file).await {
                Ok(words) => {
                    if self.name.read_untracked().is_empty() {
                        let name = file.name();
                        let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem);
                        self.name.set(shortened(stem));
                    }
                    self.words.set(words);
                }
                Err(reason) => self.input_feedback.refuse(reason),
            }
        });
    }

    async fn read_file(self, file: &ChosenFile) -> Result<String, String> {
        let bytes = file.bytes(list::MAX_BYTES).await.ok_or(refusals::UNREADABLE_FILE)?;
        let words = decode(&bytes).map_err(refusals::file)?;
        match self.reader.in_slices(&words, self.language.get_untracked(), || true).await {
            Some(Err(error)) => Err(refusals::list(error)),
            _ if words.trim().is_empty() => Err(text::EMPTY_FILE.to_owned()),
            _ => Ok(words),
        }
    }

    /// The list and its name, or why it cannot be used.
    pub fn checked(self) -> Result<(String, Arc<List>), String> {
        let list =
            self.reader.at_once(&self.words.read(), self.language.get()).map_err(refusals::list)?;
        if list.entries.is_empty() {
            return Err(text::NO_WORDS.to_owned());
        }
        let name = match tidy(&self.name.read()) {
            name if name.chars().count() > MAX_NAME_CHARACTERS => return Err(text::name_too_long()),
            name if name.is_empty() => shortened(list.title.as_deref().unwrap_or(text::UNTITLED)),
            name => name,
        };
        Ok((name, list))
    }

    pub fn save(self, store: Store) -> Result<SavedList, String> {
        let (name, _) = self.checked()?;
        // Someone who saves a list and types the next over it does not mean to lose the first.
        let is_same_list = |id: &String| {
            self.edited_id.read_value().as_ref() == Some(id)
                || SavedList::load(&Local, id).is_some_and(|it| it.name == name)
        };
        let id = self.id.get().filter(is_same_list);
        let list = SavedList {
            id: id.unwrap_or_else(|| ids::random(ids::LIST_LENGTH, &mut rng())),
            name,
            language: self.language.get(),
            text: self.words.get(),
        };
        store.write(|storage| list.save(storage)).map_err(|_| text::NO_ROOM)?;
        if self.id.read().is_none() {
            session::set(UNSAVED_WORDS, "");
        }
        self.id.set(Some(list.id.clone()));
        Ok(list)
    }

    pub fn start_afresh(self) {
        self.id.set(None);
        self.name.set(String::new());
        self.words.set(String::new());
    }
}

fn shortened(name: &str) -> String {
    name.chars().take(MAX_NAME_CHARACTERS).collect()
}
