//! How the word is put to the pupil: spoken, shown, covered, or beside a wrong attempt.

use crate::game::Language;
use crate::game::spelling::is_in_capitals;
use crate::school::marking::LetterPair;
use crate::school::spelling::WordToSpell;
use crate::text::labels::place_name;
use crate::ui::screens::prelude::*;
use crate::ui::state::spelling::{Prompt, SpellingState};
use crate::ui::state::voice::VoiceStatus;
use crate::words::blanking::{BLANK, blank_out};
use crate::words::inscription::keep_numbers_in_order;

/// Where the pupil types.
pub(super) const FIELD: &str = "#spelling";

#[component]
pub(super) fn PromptView(
    state: SpellingState,
    #[prop(into)] on_look_again: Callback<()>,
) -> impl IntoView {
    let language = state.marker().language;
    let clue = move || {
        let entry = state.question.get()?.entry;
        Some(blank_out(&entry.secret, &entry.clue))
    };
    let word = move || {
        let WordToSpell { entry, wrong_attempt, .. } = state.question.get()?;
        let word = entry.secret.text().to_owned();
        Some(match (wrong_attempt, state.prompt.get()) {
            (Some(typed), _) => view! { <Correction state word typed /> }.into_any(),
            (None, Prompt::Shown) => view! {
                <p class="look" lang=language.code() dir=language.direction() translate="no">{word.clone()}</p>
                <p class="visually-hidden">{t!("spelling.spelt", letters = letter_by_letter(&word, language))}</p>
            }
            .into_any(),
            (None, Prompt::Covered) => view! { <p class="cover">{t!("spelling.covered")}</p> }.into_any(),
            (None, Prompt::Heard) => view! { <p class="listen"><Icon path=icons::SOUND /> {t!("spelling.listen")}</p> }.into_any(),
            (None, Prompt::Waiting) => view! { <p class="listen">{t!("board.waiting")}</p> }.into_any(),
        })
    };
    view! {
        <div class="prompt" id="spelling-prompt" aria-live="polite">
            <div class="asked">{word}</div>
            <span class="visually-hidden">" "</span>
            <p class="hint" lang=move || state.question.get().map(|it| it.clue_language.code()) dir="auto" translate="no">{clue}</p>
        </div>
        <Actions>{move || buttons(state, on_look_again)}</Actions>
    }
}

fn buttons(state: SpellingState, on_look_again: Callback<()>) -> Option<AnyView> {
    let WordToSpell { entry, clue_language, wrong_attempt, .. } = state.question.get()?;
    // Each hands focus back, so that the pupil can type straight on.
    let button = |label: String, action: Callback<()>| {
        let press = move || {
            page::focus(FIELD);
            action.run(());
        };
        view! { <Button label on_click=press /> }.into_any()
    };
    let (word, clue) = (entry.secret.text().to_owned(), blank_out(&entry.secret, &entry.clue));
    match (state.prompt.get(), wrong_attempt) {
        (Prompt::Heard, _) => {
            let sentence = entry.clue.replace(BLANK, &word);
            let label = if clue.contains(BLANK) {
                t!("spelling.hear-sentence")
            } else {
                t!("spelling.hear-clue")
            };
            let hear_clue = Callback::new(move |()| state.voice.say(sentence.clone()));
            let hear_again = Callback::new(move |()| state.voice.say_slowly(word.clone()));
            // The voice speaks only the list's language.
            let can_be_said = !clue.is_empty() && clue_language == entry.secret.language();
            let clue_button = can_be_said.then(|| button(label, hear_clue));
            Some((button(t!("spelling.hear-again"), hear_again), clue_button).into_any())
        }
        (Prompt::Shown, None) => {
            Some(button(t!("spelling.cover"), Callback::new(move |()| state.cover())))
        }
        (Prompt::Covered, None) => Some(button(t!("spelling.look-again"), on_look_again)),
        _ => None,
    }
}

#[component]
fn Correction(state: SpellingState, word: String, typed: String) -> impl IntoView {
    let column = |LetterPair { typed, right, is_same }| {
        // A space that is struck out would look like a hyphen.
        let [typed, right] =
            [typed, right].map(|it| if it == Some(' ') && !is_same { Some('␣') } else { it });
        view! { <span class:differs=!is_same><i>{typed}</i><b>{right}</b></span> }
    };
    let mut columns = state.marker().align(&word, &typed);
    let (count, language) = (columns.len().to_string(), state.marker().language);
    keep_numbers_in_order(&mut columns, language, |it| it.right.or(it.typed));
    let spoken = t!(
        "spelling.correction",
        letters = letter_by_letter(&word, language),
        typed = letter_by_letter(&typed, language),
        word = &word
    );
    view! {
        <div class="correction" aria-hidden="true" lang=language.code() dir=language.direction() translate="no" style=("--columns", count)>
            {columns.into_iter().map(column).collect_view()}
        </div>
        {language.joins_letters().then(|| view! { <p class="look" aria-hidden="true" lang=language.code() dir="rtl" translate="no">{word}</p> })}
        <p class="visually-hidden">{spoken}</p>
    }
}

/// For a screen reader, which would say a word and its misspelling alike.
fn letter_by_letter(text: &str, language: Language) -> String {
    let name = |letter: char| match letter {
        _ if letter.is_uppercase() && !is_in_capitals(text) => {
            t!("spelling.capital", letter = letter)
        }
        // Its capital would be that of σ.
        'ς' => letter.to_string(),
        _ => place_name(language.capital(letter)),
    };
    text.chars().map(name).collect::<Vec<_>>().join(", ")
}

/// Why the word is not spoken, or the way to have it so or not.
#[component]
pub(super) fn VoiceNote(state: SpellingState) -> impl IntoView {
    let app = AppState::get();
    let toggle = move |label, is_muted| {
        let press = move || {
            page::focus(FIELD);
            state.set_muted(is_muted);
        };
        view! { <Button label look="quiet" on_click=press /> }.into_any()
    };
    move || {
        match (state.voice.status(), app.preferences().is_muted) {
        (VoiceStatus::Loading, _) => ().into_any(),
        (VoiceStatus::Missing, _) => view! { <Note text=t!("spelling.no-voice") /> }.into_any(),
        (VoiceStatus::Failed, _) => {
            view! { <Note text=t!("spelling.voice-failed") /> {toggle(t!("spelling.retry-voice"), false)} }.into_any()
        }
        (VoiceStatus::Ready, true) => toggle(t!("spelling.unmute"), false),
        (VoiceStatus::Ready, false) => toggle(t!("spelling.mute"), true),
    }
    }
}
