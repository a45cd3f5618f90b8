//! Has a word spoken, on a device that can.

use leptos::prelude::*;

use crate::game::Secret;
use crate::ui::state::voice::{VoiceState, VoiceStatus};

use super::icons::{self, Icon};

#[component]
pub fn HearButton(secret: Secret) -> impl IntoView {
    let (voice, word, language) = (VoiceState::find(), secret.text().to_owned(), secret.language());
    let has_no_voice =
        move || matches!(voice.status(language), VoiceStatus::Loading | VoiceStatus::Missing);
    let label = move || match voice.status(language) {
        VoiceStatus::Failed => t!("board.hear-failed"),
        _ => t!("board.hear"),
    };
    let icon = move || {
        if voice.status(language) == VoiceStatus::Failed { icons::SILENCE } else { icons::SOUND }
    };
    let say = move |_| {
        voice.forget_failure();
        voice.say(vec![(word.clone(), language)]);
    };
    view! {
        <button type="button" class="button hear" hidden=has_no_voice aria-label=label title=label on:click=say>
            {move || view! { <Icon path=icon() /> }}
        </button>
    }
}
