//! The field that each word is typed in. It stays from word to word, and so do its keys.

use leptos::attr::custom::custom_attribute;
use leptos::{ev, html};

use crate::browser::typing;
use crate::records::results::MAX_TYPED_CHARACTERS;
use crate::school::spelling::{Grade, Pass, Unmarked};
use crate::ui::screens::prelude::*;
use crate::ui::state::spelling::SpellingState;
use crate::ui::widgets::own_keys::{OwnKeys, input_mode};

use super::prompt::{FIELD, PromptView, VoiceNote};

#[component]
pub(super) fn Dictation(state: SpellingState) -> impl IntoView {
    let is_correcting = state.question.get().is_some_and(|it| it.wrong_attempt.is_some());
    let verdict = RwSignal::new(is_correcting.then_some(Ok(Grade::Wrong)));
    let field = NodeRef::<html::Input>::new();
    state.dictate();
    Effect::new(|| page::focus(FIELD));
    // What was typed for one question, or before another look at its word, must not stay.
    let clear = move || field.get_untracked().inspect(|field| field.set_value(""));
    Effect::watch(move || state.question.get(), move |_, _, _| drop(clear()), false);

    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        page::focus(FIELD);
        match state.answer(&field.get().map(|field| field.value()).unwrap_or_default()) {
            Err(Unmarked::Empty) => {}
            outcome => verdict.set(Some(outcome)),
        }
        request_animation_frame(|| page::reveal(".dictation [role=status]"));
        if verdict.get().is_some_and(|it| it.is_ok()) {
            clear();
        }
    };
    let look_again = move || {
        clear();
        state.uncover();
    };
    let pass = move || state.question.read().as_ref().map(|question| question.pass);
    let progress = move || {
        Some(match pass()? {
            Pass::First { place, total } => t!("lists.position", place = place, total = total),
            Pass::Again { left } => t!("spelling.to-try-again", count = left),
        })
    };
    // The prompt announces its own changes, which would otherwise be heard twice.
    let description = move || verdict.read().is_none().then_some("spelling-prompt");
    let language = state.marker().language;
    view! {
        <div class="card dictation" data-testid="spelling">
            <div role="status" data-testid="message">
                {move || verdict.get().map(|verdict| view! { <Verdict verdict /> })}
                " "
                <p class="place">{progress}</p>
            </div>
            <PromptView state on_look_again=look_again />
            <form class="with-button" on:submit=submit>
                <div class="field">
                    <label for="spelling">{t!("spelling.field")}</label>
                    <input
                        id="spelling"
                        type="text"
                        node_ref=field
                        lang=language.code()
                        dir=language.direction()
                        inputmode=input_mode()
                        autocomplete="off"
                        autocapitalize="off"
                        {..custom_attribute("autocorrect", "off")}
                        {..custom_attribute("writingsuggestions", "false")}
                        spellcheck="false"
                        enterkeyhint="go"
                        data-gramm="false"
                        aria-describedby=description
                        on:input=move |_| state.cover()
                    />
                </div>
                <button class="button primary">{t!("spelling.check")}</button>
            </form>
            <OwnKeys field language words=state.words() />
            {(!page::has_touch_screen()).then(|| view! { <ExtraLetters state field /> })}
        </div>
        <VoiceNote state />
        <Show when=move || matches!(pass(), Some(Pass::Again { .. }))>
            <Button label=t!("spelling.stop") look="quiet" on_click=move || state.stop() />
        </Show>
    }
}

/// It never holds the word, which may be the next to be asked.
#[component]
fn Verdict(verdict: Result<Grade, Unmarked>) -> impl IntoView {
    let (look, text) = match verdict {
        Ok(Grade::Right) => ("right", t!("spelling.right")),
        Ok(Grade::Corrected) => ("right", t!("spelling.corrected")),
        Ok(Grade::Wrong) => ("wrong", t!("spelling.wrong")),
        Err(Unmarked::TooLong) => ("wrong", t!("spelling.too-long", limit = MAX_TYPED_CHARACTERS)),
        Err(Unmarked::Outdated | Unmarked::Empty) => ("", t!("spelling.outdated")),
    };
    view! { <p class=format!("mark {look}")>{text}</p> }
}

#[component]
fn ExtraLetters(state: SpellingState, field: NodeRef<html::Input>) -> impl IntoView {
    let key = move |letter: char| {
        let insert =
            move |_| drop(field.get().inspect(|it| typing::insert(it, &letter.to_string())));
        // The field keeps focus.
        view! { <button type="button" class="button" on:mousedown=|event| event.prevent_default() on:click=insert>{letter}</button> }
    };
    let (letters, language) = (state.extra_letters(), state.marker().language);
    (!letters.is_empty()).then(|| {
        view! {
            <div class="extra-letters" role="group" aria-label=t!("spelling.extra-letters") translate="no">
                <span lang=language.code() dir=language.direction()>{letters.into_iter().map(key).collect_view()}</span>
            </div>
        }
    })
}
