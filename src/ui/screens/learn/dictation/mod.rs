//! The field that each word is typed in. It stays from word to word, and so do its keys.

mod correction;
mod keys;
mod prompt;
mod tiles;

use leptos::attr::custom::custom_attribute;
use leptos::{ev, html};

use crate::records::results::MAX_TYPED_CHARACTERS;
use crate::school::answers::ArticleSlip;
use crate::school::work::exercise::{Grade, Pass, Unmarked};
use crate::ui::screens::prelude::*;
use crate::ui::state::spelling::{SpellingState, StoredExercise};
use crate::ui::widgets::own_keys::input_mode;

use keys::SpellingKeys;
use prompt::{FIELD, PromptView, VoiceNote, button, prompt_buttons};

/// A page of tricky words.
#[component]
pub(super) fn Practice(
    exercise: StoredExercise,
    note: String,
    on_end: Callback<()>,
) -> impl IntoView {
    let state = SpellingState::open(exercise);
    Effect::new(move || {
        if state.question.read().is_none() {
            untrack(|| on_end.run(()));
        }
    });
    view! {
        <Page heading=t!("tricky.heading") look="spelling">
            <Note text=note />
            <Dictation state />
            <Button label=t!("spelling.stop") look="quiet" on_click=on_end />
        </Page>
    }
}

#[component]
pub(super) fn Dictation(state: SpellingState) -> impl IntoView {
    let is_correcting = state.question.get().is_some_and(|it| !it.wrong_attempts.is_empty());
    let verdict = RwSignal::new(is_correcting.then_some(Ok(Grade::Wrong(None))));
    let (app, field, typed) =
        (AppState::get(), NodeRef::<html::Input>::new(), RwSignal::new(String::new()));
    state.dictate();
    Effect::new(|| page::focus(FIELD));
    // What was typed for one question, or before another look at its word, must not stay.
    let clear = move || {
        field.get_untracked().inspect(|field| field.set_value(""));
        typed.set(String::new());
    };
    Effect::watch(move || state.question.get(), move |_, _, _| clear(), false);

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
    let look_again = Callback::new(move |()| {
        clear();
        state.uncover();
    });
    let skip = move || {
        (!app.support().hides_skip).then(|| {
            button(
                t!("spelling.skip"),
                "quiet",
                Callback::new(move |()| verdict.set(Some(state.skip()))),
            )
        })
    };
    let note_typing = move |event| {
        typed.set(event_target_value(&event));
        state.cover();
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
    view! {
        <div class="card dictation" data-testid="spelling">
            <div role="status" data-testid="message">
                {move || verdict.get().map(|verdict| view! { <Verdict verdict /> })}
                " "
                <p class="place">{progress}</p>
            </div>
            <PromptView state />
            <Actions>{move || prompt_buttons(state, look_again)} {skip}</Actions>
            <form class="with-button" on:submit=submit>
                <div class="field">
                    <label for="spelling">{t!("spelling.field")}</label>
                    <input
                        id="spelling"
                        type="text"
                        node_ref=field
                        lang=move || state.language.get().code()
                        dir=move || state.language.get().direction()
                        inputmode=input_mode()
                        autocomplete="off"
                        autocapitalize="off"
                        {..custom_attribute("autocorrect", "off")}
                        {..custom_attribute("writingsuggestions", "false")}
                        spellcheck="false"
                        enterkeyhint="go"
                        data-gramm="false"
                        aria-describedby=description
                        on:input=note_typing
                    />
                </div>
                <button class="button primary">{t!("spelling.check")}</button>
            </form>
            <SpellingKeys state field typed />
        </div>
        <VoiceNote state />
    }
}

/// It never holds the word, which may be the next to be asked.
#[component]
fn Verdict(verdict: Result<Grade, Unmarked>) -> impl IntoView {
    let (look, text) = match verdict {
        Ok(Grade::Right) => ("right", t!("spelling.right")),
        Ok(Grade::Corrected) => ("right", t!("spelling.corrected")),
        Ok(Grade::Wrong(None)) => ("wrong", t!("spelling.wrong")),
        Ok(Grade::Wrong(Some(ArticleSlip::Missing))) => ("wrong", t!("spelling.missing-article")),
        Ok(Grade::Wrong(Some(ArticleSlip::Wrong))) => ("wrong", t!("spelling.wrong-article")),
        Ok(Grade::Skipped) => ("", t!("spelling.skipped")),
        Ok(Grade::Withheld) => ("", t!("spelling.noted")),
        Err(Unmarked::TooLong) => ("wrong", t!("spelling.too-long", limit = MAX_TYPED_CHARACTERS)),
        Err(Unmarked::Outdated | Unmarked::Empty) => ("", t!("spelling.outdated")),
    };
    view! { <p class=format!("mark {look}")>{text}</p> }
}
