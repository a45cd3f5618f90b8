//! The list in the editor, and what can be done with it.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::browser::device::Browser;
use crate::browser::files::ChosenFile;
use crate::browser::location;
use crate::game::Language;
use crate::game::spelling::tidy;
use crate::links::route::Route;
use crate::links::shared_list::SharedList;
use crate::lists::import::{Choices, List};
use crate::lists::options::ListOptions;
use crate::play::device::Device;
use crate::records::lists::kept_reading::KeptReading;
use crate::records::lists::{MAX_NAME_CHARACTERS, SavedList};
use crate::school::list_editor::{self, Editor};
use crate::ui::text::refusals::DraftError;

use super::app::AppState;
use super::list_reader::{ListReader, TextToRead};
use super::word_file::WordFile;

#[derive(Clone, Copy)]
pub struct Draft {
    pub name: RwSignal<String>,
    pub language: RwSignal<Language>,
    pub words: RwSignal<String>,
    pub options: RwSignal<ListOptions>,
    pub choices: RwSignal<Choices>,
    pub file: WordFile,
    /// The words as they were last understood.
    pub preview: RwSignal<Arc<List>>,
    /// Whether they are a saved list's, which an earlier version understood in another way.
    pub reads_differently: RwSignal<bool>,
    /// Why the words, or the file that was chosen for them, cannot be read.
    pub complaint: RwSignal<Option<String>>,
    /// Unsaved work that a file or a fresh start took the place of.
    pub replaced: RwSignal<Option<SavedList>>,
    id: RwSignal<String>,
    /// The next file replaces a name that the last one gave.
    name_from_file: StoredValue<String>,
    editor: StoredValue<Editor>,
    reader: ListReader,
    app: AppState,
}

impl Draft {
    pub fn open(editor: Editor) -> Self {
        let (app, list) = (AppState::get(), editor.open(&Browser));
        let draft = Self {
            name: RwSignal::default(),
            language: RwSignal::default(),
            words: RwSignal::default(),
            options: RwSignal::default(),
            choices: RwSignal::default(),
            file: WordFile::new(),
            preview: RwSignal::default(),
            reads_differently: RwSignal::default(),
            complaint: RwSignal::default(),
            replaced: RwSignal::default(),
            id: RwSignal::default(),
            name_from_file: StoredValue::default(),
            editor: StoredValue::new(editor),
            reader: ListReader::new(),
            app,
        };
        draft.show(list);
        Effect::new(move || draft.refresh_preview(draft.request()));
        Effect::new(move || draft.editor.read_value().keep(&Browser, &draft.as_list()));
        draft.follow_other_tabs();
        draft
    }

    fn follow_other_tabs(self) {
        let saved =
            Memo::new(move |_| self.app.load(|storage| SavedList::load(storage, &self.id.read())));
        let follow = move |_: &_, before: Option<&Option<SavedList>>, _| {
            if let Some(before) = before.cloned().flatten()
                && let Some(list) = list_editor::after_change(&Browser, self.as_list(), before)
            {
                self.show(list);
            }
        };
        Effect::watch(move || saved.get(), follow, false);
    }

    pub fn as_list(self) -> SavedList {
        SavedList {
            id: self.id.get(),
            name: self.name.get(),
            language: self.language.get(),
            text: self.words.get(),
            options: Some(self.options.get()),
            reading: KeptReading::of_draft(self.choices.get()),
        }
    }

    fn show(self, SavedList { id, name, language, text, options, reading }: SavedList) {
        self.id.set(id);
        self.name.set(name);
        self.language.set(language);
        self.words.set(text);
        self.options.set(options.unwrap_or_default());
        self.choices.set(reading.choices);
    }

    /// Takes what is now in the text box.
    pub fn retype(self, words: String) {
        if !Choices::outlast(&self.words.read_untracked(), &words) {
            self.choices.set(Choices::default());
        }
        self.file.forget();
        self.words.set(words);
    }

    pub fn choose(self, choices: Choices) {
        self.choices.set(self.choices.get_untracked().and(choices));
    }

    fn request(self) -> TextToRead {
        TextToRead {
            text: self.words.get(),
            language: self.language.get(),
            choices: self.choices.get(),
        }
    }

    /// Shows `list`, and sets aside any work that this would lose.
    pub fn replace(self, list: SavedList) {
        let has_work = self.has_changes() && !self.words.read().trim().is_empty();
        self.replaced.set(has_work.then(|| self.as_list()));
        self.show(list);
    }

    pub fn has_changes(self) -> bool {
        self.app.read(|device| list_editor::has_changes(device, &self.as_list()))
    }

    pub fn is_for_new_lists(self) -> bool {
        *self.editor.read_value() == Editor::ForNewLists
    }

    /// The next run of the effect cancels a preview that is still being read.
    fn refresh_preview(self, request: TextToRead) {
        // Choosing the language is a step towards the right encoding, so that complaint stands.
        let complain = move |complaint: Option<String>| {
            if !self.file.is_undecoded.get_untracked() {
                self.complaint.set(complaint);
            }
        };
        complain(None);
        spawn_local_scoped_with_cancellation(async move {
            let list = self.reader.in_slices(request).await;
            complain(list.as_ref().err().map(DraftError::to_string));
            let (list, draft) = (list.unwrap_or_default(), untrack(|| self.as_list()));
            self.reads_differently.set(list_editor::reads_differently(
                Browser.storage(),
                &draft,
                &list.entries,
            ));
            self.preview.set(list);
        });
    }

    /// Takes a file's words in place of the typed ones, or refuses it and changes nothing.
    pub async fn import(self, file: ChosenFile) {
        if let Err(reason) = self.try_import(&file).await {
            self.complaint.set(Some(reason.to_string()));
        }
    }

    async fn try_import(self, file: &ChosenFile) -> Result<(), DraftError> {
        let (text, language) = (self.file.read(file).await?, self.language.get_untracked());
        let request = TextToRead { text: text.clone(), language, choices: Choices::default() };
        let (list, name) = (self.reader.in_slices(request).await?, file.name());
        let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem);
        let name = list.title.as_deref().unwrap_or(stem);
        untrack(|| self.take_in(text, name, list.language.unwrap_or(language)));
        Ok(())
    }

    /// A file that is chosen after Save is the next list, unless the last was opened to be edited.
    fn take_in(self, text: String, name: &str, language: Language) {
        let options = ListOptions::of_file(&text).or(Some(self.options.get()));
        let mut list = SavedList {
            text,
            language,
            options,
            reading: KeptReading::default(),
            ..self.as_list()
        };
        let is_next_list = self.is_for_new_lists() && self.target_name().is_some();
        if is_next_list {
            list = list_editor::as_new_list(&Browser, list);
        }
        if is_next_list || list.name.is_empty() || list.name == *self.name_from_file.read_value() {
            list.name = shortened(name);
            self.name_from_file.set_value(list.name.clone());
        }
        self.replace(list);
    }

    /// The list and its name, which may be empty.
    pub fn checked(self) -> Result<(String, Arc<List>), DraftError> {
        let list = self.reader.at_once(self.request())?;
        if list.entries.is_empty() {
            return Err(DraftError::NoWords);
        }
        let name = match tidy(&self.name.read()) {
            name if name.chars().count() > MAX_NAME_CHARACTERS => {
                return Err(DraftError::NameTooLong);
            }
            name if name.is_empty() => shortened(list.title.as_deref().unwrap_or_default()),
            name => name,
        };
        Ok((name, list))
    }

    pub fn to_share(self) -> Result<SharedList, DraftError> {
        let (name, list) = self.checked()?;
        Ok(SharedList {
            name,
            language: self.language.get(),
            options: self.options.get(),
            entries: list.entries.clone(),
        })
    }

    /// The name of the saved list that Save would change, or `None` if it would add one.
    pub fn target_name(self) -> Option<String> {
        let (editor, list) = (self.editor.get_value(), self.as_list());
        Some(self.app.read(|device| editor.target(device.storage(), &list))?.name)
    }

    pub fn save(self) -> Result<SavedList, DraftError> {
        self.save_list(self.as_list())
    }

    pub fn save_as_new(self) -> Result<SavedList, DraftError> {
        self.save_list(list_editor::as_new_list(&Browser, self.as_list()))
    }

    fn save_list(self, list: SavedList) -> Result<SavedList, DraftError> {
        let (name, read) = self.checked()?;
        let reading = KeptReading::new(&list.text, self.choices.get(), &read.entries);
        let (editor, list) = (self.editor.get_value(), SavedList { name, reading, ..list });
        let saved = self.app.write(|device| editor.save(device, list))?;
        self.id.set(saved.id.clone());
        self.name.set(saved.name.clone());
        if editor != Editor::ForNewLists {
            // It may be a copy, and the editor goes on with that.
            self.editor.set_value(Editor::For(saved.id.clone()));
            location::rename(&Route::EditList(saved.id.clone()));
        }
        Ok(saved)
    }

    /// So that Back returns to a list that has been saved, which leaves no draft behind.
    pub fn keep_place(self) {
        if !self.has_changes() {
            location::rename(&Route::EditList(self.id.get()));
        }
    }

    /// Goes back to the saved list that was opened, or else to nothing.
    pub fn start_afresh(self) {
        self.file.forget();
        self.replace(self.editor.read_value().clean_start(&Browser));
    }
}

fn shortened(name: &str) -> String {
    name.chars().take(MAX_NAME_CHARACTERS).collect()
}
