//! Making, editing and sharing word lists.

use leptos::ev::{self, ClipboardEvent};
use leptos::prelude::*;

use crate::browser::storage::Local;
use crate::browser::{clock, page};
use crate::game::Language;
use crate::records::link::SharedList;
use crate::records::lists::SavedList;
use crate::records::storage::Shelf;
use crate::ui::components::controls::{Actions, Alert, Button, Feedback, FeedbackLine, Note};
use crate::ui::components::fields::{FileField, Select, TextField};
use crate::ui::components::list_preview::ListPreview;
use crate::ui::components::options::{RulesOption, SceneOption, language_choices};
use crate::ui::components::page::{Card, Page};
use crate::ui::components::qr_code::QrCode;
use crate::ui::components::share::LinkField;
use crate::ui::route::Route;
use crate::ui::scope::{Scope, listen};
use crate::ui::store::Store;
use crate::ui::text::{labels, lists as text};

use super::list_draft::{Draft, MAX_SHOWN_BYTES};
use super::list_shelf::{ListShelf, download};
use super::notice::Notice;

#[component]
pub fn Lists(#[prop(optional)] editing: Option<String>) -> impl IntoView {
    let store = Store::get();
    let saved = editing.as_ref().and_then(|id| SavedList::load(&Local, id));
    if editing.is_some() && saved.is_none() {
        return view! { <Notice heading=text::MISSING_HEADING reason=text::MISSING /> }.into_any();
    }
    let draft = Draft::open(saved, store.preferences().language);
    let (lists, set_lists) = signal(SavedList::all(&Local));
    let reload = move || set_lists.set(SavedList::all(&Local));
    listen(ev::storage, move |event| {
        if event.key().is_none_or(|key| Shelf::List.name(&key).is_some()) {
            reload();
        }
    });
    let on_delete = Callback::new(move |id: String| {
        store.write(|storage| SavedList::delete(storage, &id));
        if draft.id.get_untracked() == Some(id) {
            draft.id.set(None);
        }
        reload();
    });
    // Someone who has lists has most likely come to play one. Saving a first must not shift the page.
    let shelf = view! { <ListShelf lists on_delete /> };
    let is_returning = editing.is_none() && !lists.read_untracked().is_empty();
    let (shelf_above, shelf_below) =
        if is_returning { (Some(shelf), None) } else { (None, Some(shelf)) };
    view! {
        <Page heading=text::HEADING look="wide">
            {shelf_above}
            <WordsCard draft />
            <Card heading=text::PREVIEW>
                <ListPreview preview=draft.preview.read_only() language=draft.language.read_only() />
            </Card>
            <UseCard draft on_saved=reload />
            {shelf_below}
        </Page>
    }
    .into_any()
}

#[component]
fn WordsCard(draft: Draft) -> impl IntoView {
    let set_language = Callback::new(move |code: String| {
        draft.language.set(Language::from_code(&code).unwrap_or_default())
    });
    // A huge list is kept out of the text area until it is asked for, so that the page never stalls.
    let shows_any_size = RwSignal::new(false);
    let is_held_back = move || draft.words.read().len() > MAX_SHOWN_BYTES && !shows_any_size.get();
    // Dictation and automation send an event for every line, so the text is read once after a burst.
    let (scope, is_read_due) = (Scope::here(), StoredValue::new(false));
    let type_words = move |event: ev::Event| {
        if !std::mem::replace(&mut *is_read_due.write_value(), true) {
            scope.spawn(async move {
                clock::breathe().await;
                is_read_due.set_value(false);
                shows_any_size.set(true);
                draft.words.set(event_target_value(&event));
            });
        }
    };
    let paste = move |event: ClipboardEvent| {
        if let Some(words) = page::text_after_paste(&event).filter(|it| it.len() > MAX_SHOWN_BYTES)
        {
            event.prevent_default();
            shows_any_size.set(false);
            draft.words.set(words);
        }
    };
    let import = Callback::new(move |file| {
        shows_any_size.set(shows_any_size.get() && draft.words.read().len() > MAX_SHOWN_BYTES);
        draft.import(file);
    });
    let held_back_note = move || {
        is_held_back().then(|| {
            view! {
                <Note text=text::HELD_BACK />
                <Actions><Button label=text::SHOW_ANYWAY on_click=move || shows_any_size.set(true) /></Actions>
            }
        })
    };
    view! {
        <Card heading=text::EDITOR>
            <div class="field">
                <label for="words">{text::WORDS}</label>
                <textarea
                    id="words"
                    rows="8"
                    wrap="off"
                    spellcheck="false"
                    autocapitalize="off"
                    placeholder=text::EXAMPLE
                    prop:value=move || if is_held_back() { String::new() } else { draft.words.get() }
                    on:input=type_words
                    on:paste=paste
                />
            </div>
            {held_back_note}
            <FileField label=text::WORD_FILE on_choose=import />
            <FeedbackLine feedback=draft.input_feedback />
            <div class="field-row">
                <TextField label=text::NAME value=draft.name placeholder=text::NAME_EXAMPLE />
                <Select label=labels::LANGUAGE choices=language_choices() initial=draft.language.get_untracked().code() on_change=set_language />
            </div>
        </Card>
    }
}

#[component]
fn UseCard(draft: Draft, #[prop(into)] on_saved: Callback<()>) -> impl IntoView {
    let store = Store::get();
    let feedback = Feedback::new();
    // The inner `None` is a list too long for a link.
    let link = RwSignal::new(None::<Option<String>>);
    // A link that no longer matches the form would be sent by mistake.
    Effect::new(move || {
        draft.words.track();
        draft.name.track();
        draft.language.track();
        store.preferences();
        link.set(None);
        feedback.clear();
    });

    let attempt = move |action: &dyn Fn() -> Result<(), String>| {
        feedback.clear();
        action().unwrap_or_else(|reason| feedback.refuse(reason));
    };
    let play = move || attempt(&|| draft.save(store).map(|list| Route::PlayList(list.id).go()));
    let save = move || {
        attempt(&|| draft.save(store).map(|list| feedback.confirm(text::saved(&list.name))));
        on_saved.run(());
    };
    let save_file =
        move || attempt(&|| draft.checked().map(|(name, list)| download(&name, &list.entries)));
    let make_link = move || {
        attempt(&|| {
            let ((name, list), preferences) = (draft.checked()?, store.preferences());
            let (language, rules, scene) =
                (draft.language.get(), preferences.rules, preferences.scene);
            let entries = list.entries.clone();
            let payload = SharedList { name, language, rules, scene, entries }.encode();
            link.set(Some(payload.map(|payload| Route::SharedList(payload).link())));
            Ok(())
        });
    };
    let start_afresh = move || {
        let button = || view! { <Button label=text::NEW_LIST look="quiet" on_click=move || draft.start_afresh() /> };
        draft.id.read().is_some().then(button)
    };
    let shared = move || {
        Some(match link.get()? {
            Some(link) => view! { <LinkField link=link.clone() /> <QrCode link /> }.into_any(),
            None => view! { <Alert text=text::TOO_LONG_FOR_LINK /> }.into_any(),
        })
    };
    view! {
        <Card heading=text::USE_IT look="span">
            <div class="field-row"><div class="stack"><RulesOption /></div> <SceneOption /></div>
            <Actions>
                <Button label=text::SAVE_AND_PLAY look="primary" on_click=play />
                <Button label=text::SAVE on_click=save />
                <Button label=text::MAKE_LINK on_click=make_link />
                <Button label=text::DOWNLOAD on_click=save_file />
                {start_afresh}
            </Actions>
            <FeedbackLine feedback />
            {shared}
        </Card>
    }
}
