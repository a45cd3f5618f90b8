//! How the word is put to the pupil: spoken, shown, covered, or by its translation.

use crate::school::work::exercise::WordToType;
use crate::ui::screens::prelude::*;
use crate::ui::state::spelling::{Prompt, SpellingState};
use crate::ui::state::voice::VoiceStatus;

use super::correction::{Correction, letter_by_letter};

/// Where the pupil types.
pub(super) const FIELD: &str = "#spelling";

#[component]
pub(super) fn PromptView(state: SpellingState) -> impl IntoView {
    let asked = move || {
        let WordToType { task, mut wrong_attempts, .. } = state.question.get()?;
        let (language, prompt) = (task.marker.language, state.prompt.get());
        let cue_class = match (task.has_picture(), task.is_translation && wrong_attempts.is_empty())
        {
            (true, _) => "hint emoji",
            (_, true) => "hint look",
            _ => "hint",
        };
        let cue = view! { <p class=cue_class lang=task.cue_language.code() dir="auto" translate="no">{task.cue.clone()}</p> };
        let line = |class: &'static str, icon: Option<&'static str>, text: String| {
            view! { <p class=class>{icon.map(|path| view! { <Icon path /> })} {text}</p> }
                .into_any()
        };
        let word = match (wrong_attempts.pop(), prompt) {
            (Some(typed), _) => view! { <Correction task typed /> }.into_any(),
            (None, Prompt::Shown) => view! {
                <p class="look" lang=language.code() dir=language.direction() translate="no">{task.answer.clone()}</p>
                <p class="visually-hidden">{t!("spelling.spelt", letters = letter_by_letter(&task.answer, language))}</p>
            }
            .into_any(),
            (None, Prompt::Covered) => line("cover", None, t!("spelling.covered")),
            (None, Prompt::Heard) => line("listen", Some(icons::SOUND), t!("spelling.listen")),
            (None, Prompt::ReadOut) => line("listen", Some(icons::SPEECH), t!("spelling.listen")),
            (None, Prompt::Waiting) => line("listen", None, t!("board.waiting")),
            (None, Prompt::Translation) => line("into", None, t!("spelling.translate-into", language = labels::language(language))),
        };
        Some(
            view! { <div class="asked">{word}</div> <span class="visually-hidden">" "</span> {cue} },
        )
    };
    view! { <div class="prompt" id="spelling-prompt" aria-live="polite">{asked}</div> }
}

/// It hands focus back, so that the pupil can type straight on.
pub(super) fn button(label: String, look: &'static str, action: Callback<()>) -> AnyView {
    let press = move || {
        page::focus(FIELD);
        action.run(());
    };
    view! { <Button label look on_click=press /> }.into_any()
}

/// To hear or see the word again.
pub(super) fn prompt_buttons(
    state: SpellingState,
    on_look_again: Callback<()>,
) -> Option<Vec<AnyView>> {
    let WordToType { task, wrong_attempts, .. } = state.question.get()?;
    let (word, voice) = (task.spoken_answer(), state.voice);
    let hear_cue = |label| {
        let cue = task
            .spoken_cue()
            .filter(|(_, language)| voice.status(*language) == VoiceStatus::Ready)?;
        Some(button(label, "", Callback::new(move |()| voice.say(vec![cue.clone()]))))
    };
    let hear_word = || {
        button(
            t!("spelling.hear-again"),
            "",
            Callback::new(move |()| voice.say_slowly(word.clone())),
        )
    };
    let buttons = match (state.prompt.get(), wrong_attempts.is_empty()) {
        (Prompt::Heard, _) => [
            Some(hear_word()),
            hear_cue(if task.has_sentence() {
                t!("spelling.hear-sentence")
            } else {
                t!("spelling.hear-clue")
            }),
        ],
        (Prompt::Translation, true) => [hear_cue(t!("board.hear")), None],
        (Prompt::Translation, false) => {
            [(voice.status(task.marker.language) == VoiceStatus::Ready).then(hear_word), None]
        }
        (Prompt::Shown, true) => {
            [Some(button(t!("spelling.cover"), "", Callback::new(move |()| state.cover()))), None]
        }
        (Prompt::Covered, true) => {
            [Some(button(t!("spelling.look-again"), "", on_look_again)), None]
        }
        _ => [None, None],
    };
    Some(buttons.into_iter().flatten().collect())
}

/// Why the word is not spoken, or the way to have it so or not.
#[component]
pub(super) fn VoiceNote(state: SpellingState) -> impl IntoView {
    let toggle = move |label, is_muted| {
        button(label, "quiet", Callback::new(move |()| state.set_muted(is_muted)))
    };
    move || {
        let (prompt, status) = (state.prompt.get(), state.voice.status(state.language.get()));
        let note = match (prompt, status) {
            (Prompt::ReadOut, _) => Some(t!("spelling.how-read-out")),
            (Prompt::Translation, _) => None,
            (_, VoiceStatus::Missing) => Some(t!("spelling.no-voice")),
            (_, VoiceStatus::Failed) => Some(t!("spelling.voice-failed")),
            _ => None,
        };
        let toggle = match (prompt, status) {
            (Prompt::Translation, _) => None,
            (_, VoiceStatus::Failed) => Some(toggle(t!("spelling.retry-voice"), false)),
            (Prompt::Heard, _) if !state.is_test() => Some(toggle(t!("spelling.mute"), true)),
            (Prompt::Shown | Prompt::Covered, VoiceStatus::Ready) => {
                Some(toggle(t!("spelling.unmute"), false))
            }
            _ => None,
        };
        view! { {note.map(|text| view! { <Note text /> })} {toggle} }
    }
}
