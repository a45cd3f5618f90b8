//! Where a list's words come in, and where it is named.

use leptos::ev::{self, ClipboardEvent};
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::browser::events::{self, MAX_SHOWN_BYTES};
use crate::lists::options::Activity;
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::DraftState;
use crate::ui::text::refusals::DraftError;
use crate::ui::widgets::options::LanguageSelect;

use super::options::{ActivitySelect, TranslateOptions, binding, options_of};
use super::ready_made::ReadyMade;
use super::word_file::WordFileFields;

#[component]
pub fn WordsCard(state: DraftState) -> impl IntoView {
    let (draft, owner) = (state.draft, Owner::current().unwrap_or_default());
    let paste = move |event: ClipboardEvent| {
        if let Some(text) = events::text_after_paste(&event).filter(|it| it.len() > MAX_SHOWN_BYTES)
        {
            event.prevent_default();
            owner.with(|| spawn_local_scoped_with_cancellation(state.read_huge_paste(text)));
        }
    };
    let is_saved = Memo::new(move |_| state.editor.read().saved.is_some());
    let has_rows =
        Memo::new(move |_| draft.with(|it| !it.list.entries.is_empty() || it.has_file()));
    let has_words = Memo::new(move |_| draft.read().has_words());
    let refusal =
        Memo::new(move |_| state.import.get().err().filter(|it| *it != DraftError::ReaderOnItsWay));
    let language = Signal::derive(move || draft.read().list.language);
    let set_language = move |language| state.change(None, |it| it.list.language = language);
    let name = binding(state, "name", |list| &mut list.name, |list| &list.name);
    view! {
        <section class="card list-words">
            <h2>{move || if is_saved.get() { t!("lists.editing") } else { t!("lists.new") }}</h2>
            <div class="field">
                <label for="words">{t!("lists.words")}</label>
                <textarea
                    id="words"
                    rows=move || if has_rows.get() { 3 } else { 7 }
                    dir="auto"
                    spellcheck="false"
                    autocapitalize="off"
                    placeholder=move || if has_rows.get() { t!("lists.add-more") } else { t!("lists.example") }
                    prop:value=move || draft.read().text().to_owned()
                    on:input=move |event: ev::Event| state.retype(event_target_value(&event))
                    on:paste=paste
                />
            </div>
            {move || refusal.get().map(|it| view! { <Alert text=it.to_string() /> })}
            <WordFileFields state />
            <TextField label=t!("lists.name") text=name placeholder=t!("lists.name-example") />
            <div class="field-row">
                <LanguageSelect language on_change=set_language />
                <ActivitySelect state />
            </div>
            <Show when=move || options_of(state).activity == Activity::Translate><TranslateOptions state /></Show>
            <Show when=move || !has_words.get()><ReadyMade state /></Show>
        </section>
    }
}
