//! The device's own voices.

use js_sys::{Function, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AddEventListenerOptions, SpeechSynthesis, SpeechSynthesisErrorCode, SpeechSynthesisErrorEvent,
    SpeechSynthesisUtterance, SpeechSynthesisVoice,
};

use crate::game::Language;
use crate::play::voices::{self, Voice};

use super::features::has;
use super::intl;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpeechFailed;

fn synthesis() -> Option<SpeechSynthesis> {
    has(&window(), "speechSynthesis").then(|| window().speech_synthesis().ok())?
}

fn voice_for(language: Language) -> Option<SpeechSynthesisVoice> {
    let all: Vec<SpeechSynthesisVoice> =
        synthesis()?.get_voices().iter().map(JsCast::unchecked_into).collect();
    let describe = |voice: &SpeechSynthesisVoice| Voice {
        tag: voice.lang(),
        uri: if has(voice, "voiceURI") { voice.voice_uri() } else { String::new() },
        is_local: has(voice, "localService"),
        is_default: has(voice, "default"),
    };
    let voices: Vec<_> = all.iter().map(describe).collect();
    all.get(voices::best(&voices, language, &intl::locale())?).cloned()
}

/// Waits until there is a voice for `language`, which may be never. Browsers load them late.
pub async fn find_voice(language: Language) {
    while voice_for(language).is_none() {
        let once = AddEventListenerOptions::new();
        once.set_once(true);
        let mut listen = |resolve: Function, _| {
            // Safari 15 has no such event, and needs none.
            let _ = synthesis().map(|it| {
                it.add_event_listener_with_callback_and_add_event_listener_options(
                    "voiceschanged",
                    &resolve,
                    &once,
                )
            });
        };
        let _ = JsFuture::from(Promise::new(&mut listen)).await;
    }
}

/// Cuts short whatever was being said, and waits until `text` has been. 1 is the usual `rate`.
pub async fn say(text: &str, language: Language, rate: f32) -> Result<(), SpeechFailed> {
    let (synthesis, voice) = synthesis().zip(voice_for(language)).ok_or(SpeechFailed)?;
    let utterance = SpeechSynthesisUtterance::new_with_text(text).map_err(|_| SpeechFailed)?;
    // Android goes by the language alone.
    utterance.set_lang(&voice.lang());
    utterance.set_voice(Some(&voice));
    utterance.set_rate(rate);
    let spoken = Promise::new(&mut |resolve, reject| {
        utterance.set_onend(Some(&resolve));
        utterance.set_onerror(Some(&reject));
    });
    synthesis.cancel();
    synthesis.speak(&utterance);
    let Err(event) = JsFuture::from(spoken).await else { return Ok(()) };
    match event.unchecked_into::<SpeechSynthesisErrorEvent>().error() {
        SpeechSynthesisErrorCode::Canceled | SpeechSynthesisErrorCode::Interrupted => Ok(()),
        _ => Err(SpeechFailed),
    }
}

pub fn hush() {
    synthesis().inspect(|synthesis| synthesis.cancel());
}
