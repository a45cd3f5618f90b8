//! The list in the editor, and what can be done with it.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::device::Browser;
use crate::browser::{location, page};
use crate::links::route::Route;
use crate::lists::draft::Draft;
use crate::lists::import::{Import, KnownWords, ListError, Source};
use crate::lists::list::{List, MAX_ENTRIES, MAX_NAME_CHARACTERS, RowFault};
use crate::lists::undo::UndoStack;
use crate::play::device::Device;
use crate::records::lists;
use crate::school::linked_words::{self, Likeness};
use crate::school::list_editor::{self, Editor, SaveDoubt};
use crate::school::spelling_packs;
use crate::ui::text::refusals::DraftError;
use crate::words::entry::Entry;
use crate::words::packs::Pack;

use super::app::AppState;
use super::list_import::{self, Imported};
use super::word_file::{self, WordFiles};

#[derive(Clone, Copy)]
pub struct DraftState {
    pub draft: RwSignal<Draft>,
    /// The draft with its text or file as rows: what is on show, and what would be saved.
    pub shown: Memo<Draft>,
    /// What comes of each row on show.
    pub checked: Memo<Vec<Result<Entry, RowFault>>>,
    pub import: Memo<Imported>,
    pub editor: RwSignal<Editor>,
    pub steps: RwSignal<UndoStack>,
    pub files: WordFiles,
    app: AppState,
}

impl DraftState {
    pub fn open(editor: Editor) -> Self {
        let draft = RwSignal::new(editor.open(&Browser));
        let import = list_import::follow(draft);
        let shown = Memo::new(move |_| draft.read().with(&import.get().unwrap_or_default()));
        let rows = Memo::new(move |_| {
            let List { language, entries, .. } = &shown.read().list;
            List { language: *language, entries: entries.clone(), ..List::default() }
        });
        let state = Self {
            draft,
            shown,
            checked: Memo::new(move |_| rows.read().checked().collect()),
            import,
            editor: RwSignal::new(editor),
            steps: RwSignal::default(),
            files: WordFiles::new(),
            app: AppState::get(),
        };
        Effect::new(move |had_changes| {
            let has_changes = state.editor.read().keep(&Browser, &draft.read());
            // The saved lists say which have edits.
            if had_changes == Some(!has_changes) {
                state.app.changed.notify();
            }
            has_changes
        });
        Effect::watch(move || state.stored(), move |now, _, _| state.follow_stored(now), false);
        state
    }

    fn stored(self) -> Option<List> {
        let id = self.editor.read().saved.as_ref()?.id.clone();
        self.app.load(|storage| lists::load(storage, &id))
    }

    /// For a list that is saved or deleted elsewhere. With edits of its own it stays as it is, and Save asks.
    fn follow_stored(self, now: &Option<List>) {
        if *now == self.editor.read().saved || self.has_changes() {
            return;
        }
        self.editor.write().saved = now.clone();
        self.draft.set(self.editor.read().clean_start(&Browser));
        if now.is_none() {
            location::redirect(&Route::Lists);
        }
    }

    pub fn imported(self) -> Arc<Import> {
        self.import.get().unwrap_or_default()
    }

    pub fn has_changes(self) -> bool {
        self.editor.read().has_changes(&Browser, &self.draft.read())
    }

    /// A step that can be undone. Those in the same `field` are one.
    pub fn change<T>(self, field: Option<&str>, change: impl FnOnce(&mut Draft) -> T) -> T {
        self.steps.write().note(&self.draft.read_untracked(), field);
        change(&mut self.draft.write())
    }

    /// A change to the rows, which the text or the file first joins for good.
    pub fn edit<T>(self, field: Option<&str>, edit: impl FnOnce(&mut Draft) -> T) -> T {
        let shown = self.import.read_untracked().is_ok().then(|| self.shown.get_untracked());
        self.change(field, |draft| {
            if let Some(shown) = shown {
                *draft = shown;
            }
            edit(draft)
        })
    }

    pub fn retype(self, text: String) {
        self.files.choose(Vec::new());
        if self.draft.read_untracked().has_file() {
            self.edit(None, |_| ());
        }
        self.change(Some("text"), |draft| draft.retype(text));
    }

    /// A saved list is the same list however it is edited.
    pub fn likeness(self, list: &List) -> Likeness {
        match self.editor.read().saved {
            Some(_) => Likeness::SameList,
            None => linked_words::likeness(Browser.storage(), list),
        }
    }

    pub fn note_linked(self, list: &List) {
        if self.editor.read().saved.is_none() {
            linked_words::note(Browser.storage(), list);
        }
    }

    /// Parts it from the links that have been made, and from their results.
    pub fn take_new_id(self) {
        self.draft.write().list.id = list_editor::new_id(&Browser);
    }

    /// Adds the chosen files' words, or refuses them and changes nothing.
    pub async fn read_files(self) {
        if let Some((name, source)) = self.files.read().await {
            untrack(|| self.take_in(name, source));
            request_animation_frame(|| page::reveal(".list-words .alert, .list-preview .doubt"));
        }
    }

    /// For text that the box would take seconds to lay out. It is all that the box would hold.
    pub async fn read_huge_paste(self, text: String) {
        match word_file::of_text("", &text).await {
            Ok(source) => untrack(|| {
                self.retype(String::new());
                self.take_in(String::new(), source);
            }),
            Err(refusal) => self.files.refusal.set(Some(refusal)),
        }
    }

    fn take_in(self, name: String, source: Source) {
        let language = source.language.unwrap_or(self.draft.read().list.language);
        match list_import::read(&source, language, &KnownWords::default(), None) {
            Err(refusal) => self.files.refusal.set(Some(refusal)),
            Ok(import) => {
                let take = |draft: &mut Draft| {
                    draft.take_file(import.title.clone().unwrap_or(name), source)
                };
                if self.draft.read().has_file() {
                    self.change(None, take)
                } else {
                    self.edit(None, take)
                }
            }
        }
    }

    /// Gives `None` if the pack cannot be fetched.
    pub async fn fill_from(self, pack: &Pack) -> Option<()> {
        let text = Browser.fetch(&pack.url()).await.ok()?;
        self.edit(None, |draft| draft.list = spelling_packs::fill(draft.list.clone(), pack, &text));
        Some(())
    }

    /// Goes back to the saved list, or else to an empty one.
    pub fn start_afresh(self) {
        self.files.choose(Vec::new());
        self.change(None, |draft| *draft = self.editor.read_untracked().clean_start(&Browser));
    }

    /// The list as it is on show, if it can be used.
    pub fn ready(self) -> Result<List, DraftError> {
        self.import.get()?;
        let list = self.shown.read().to_save();
        if !self.checked.read().iter().any(Result::is_ok) {
            Err(DraftError::NoWords)
        } else if list.entries.len() > MAX_ENTRIES {
            Err(ListError::TooManyEntries.into())
        } else if [&list.name, &list.term].iter().any(|it| it.chars().count() > MAX_NAME_CHARACTERS)
        {
            Err(DraftError::NameTooLong)
        } else {
            Ok(list)
        }
    }

    pub fn doubt(self) -> Option<SaveDoubt> {
        self.editor.read().doubt(Browser.storage(), &self.shown.read())
    }

    pub fn second_list(self, doubt: SaveDoubt) -> List {
        self.editor.read().second_list(&Browser, &self.shown.read(), doubt)
    }

    /// The editor and the address are that list's from then on.
    pub fn save(self, list: List) -> Result<List, DraftError> {
        let list = self.app.write(|device| self.editor.write().save(device, &list))?;
        location::rename(&Route::EditList(list.id.clone()));
        self.files.choose(Vec::new());
        self.edit(None, |draft| self.editor.read_untracked().follow_save(draft));
        self.steps.write().follow_save(&self.draft.read_untracked());
        Ok(list)
    }

    /// Saves a list for each part, and gives how many were new.
    pub fn save_parts(self) -> Result<usize, DraftError> {
        self.import.get()?;
        let shown = self.shown.get();
        let added = self.app.write(|device| list_editor::save_parts(device, &shown))?;
        self.files.choose(Vec::new());
        self.change(None, |draft| {
            *draft = self.editor.read_untracked().after_parts(&Browser, draft, shown)
        });
        Ok(added)
    }
}
