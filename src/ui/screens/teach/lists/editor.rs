//! Where a list's words, name and language are typed.

use leptos::ev::{self, ClipboardEvent};
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::browser::events::{self, MAX_SHOWN_BYTES};
use crate::browser::timers;
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::Draft;
use crate::ui::widgets::options::LanguageSelect;

use super::ready_made::ReadyMade;
use super::word_file::WordFileFields;

#[component]
pub fn WordsCard(draft: Draft) -> impl IntoView {
    // A huge list is kept out of the text area until it is asked for, so that the page never stalls.
    let shows_any_size = RwSignal::new(false);
    let is_huge = move || draft.words.read().len() > MAX_SHOWN_BYTES;
    let is_held_back = move || is_huge() && !shows_any_size.get();
    // Dictation and automation send an event for every line, so the text is read once after a burst.
    let is_read_due = StoredValue::new(false);
    let type_words = move |event: ev::Event| {
        if !std::mem::replace(&mut *is_read_due.write_value(), true) {
            spawn_local_scoped_with_cancellation(async move {
                timers::breathe().await;
                is_read_due.set_value(false);
                shows_any_size.set(true);
                draft.retype(event_target_value(&event));
            });
        }
    };
    let paste = move |event: ClipboardEvent| {
        if let Some(words) =
            events::text_after_paste(&event).filter(|it| it.len() > MAX_SHOWN_BYTES)
        {
            event.prevent_default();
            shows_any_size.set(false);
            draft.retype(words);
        }
    };
    let hold_back_huge_file = move || shows_any_size.set(shows_any_size.get() && is_huge());
    let heading = if draft.is_for_new_lists() { t!("lists.editor") } else { t!("lists.editing") };
    view! {
        <Card heading>
            <div class="field">
                <label for="words">{t!("lists.words")}</label>
                <textarea
                    id="words"
                    rows="8"
                    wrap="off"
                    dir="auto"
                    spellcheck="false"
                    autocapitalize="off"
                    placeholder=t!("lists.example")
                    prop:value=move || if is_held_back() { String::new() } else { draft.words.get() }
                    on:input=type_words
                    on:paste=paste
                />
            </div>
            <Show when=is_held_back>
                <Note text=t!("lists.held-back") />
                <Actions><Button label=t!("lists.show-anyway") on_click=move || shows_any_size.set(true) /></Actions>
            </Show>
            <WordFileFields draft before_import=hold_back_huge_file />
            {draft.is_for_new_lists().then(|| view! { <ReadyMade draft /> })}
            <div class="field-row">
                <TextField label=t!("lists.name") text=draft.name placeholder=t!("lists.name-example") />
                <LanguageSelect language=draft.language />
            </div>
            <Housekeeping draft />
        </Card>
    }
}

/// Starting afresh, and taking that back.
#[component]
fn Housekeeping(draft: Draft) -> impl IntoView {
    let has_changes = Memo::new(move |_| draft.has_changes());
    let is_empty = move || draft.words.read().is_empty() && draft.name.read().is_empty();
    // Each of these buttons goes when it is pressed, and focus would go with it.
    let start_afresh = move || {
        draft.start_afresh();
        page::focus("#words");
    };
    let bring_back = move || {
        draft.replaced.get().into_iter().for_each(|list| draft.replace(list));
        page::focus("#words");
    };
    view! {
        <Actions>
            <Show when=move || draft.is_for_new_lists() && !is_empty()>
                <Button label=t!("lists.another") look="quiet" on_click=start_afresh />
            </Show>
            <Show when=move || !draft.is_for_new_lists()>
                <LinkButton label=t!("lists.another") to=Route::Lists look="quiet" />
                <Show when=move || has_changes.get()>
                    <Button label=t!("lists.discard") look="quiet" on_click=start_afresh />
                </Show>
            </Show>
            <Show when=move || draft.replaced.read().is_some()>
                <Button label=t!("lists.bring-back") look="quiet" on_click=bring_back />
            </Show>
        </Actions>
    }
}
