//! The device's own voices.

use js_sys::{Function, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    SpeechSynthesis, SpeechSynthesisErrorCode, SpeechSynthesisErrorEvent, SpeechSynthesisUtterance,
    SpeechSynthesisVoice,
};

use crate::game::Language;
use crate::school::voices::{self, Voice};

use super::features::has;
use super::intl;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the voice failed")]
pub struct SpeechFailed;

fn synthesis() -> Option<SpeechSynthesis> {
    has(&window(), "speechSynthesis").then(|| window().speech_synthesis().ok())?
}

fn voice_for(language: Language) -> Option<SpeechSynthesisVoice> {
    let all: Vec<SpeechSynthesisVoice> =
        synthesis()?.get_voices().iter().map(JsCast::unchecked_into).collect();
    let describe = |voice: &SpeechSynthesisVoice| {
        let (language, region) = intl::language_and_region(&voice.lang());
        Voice {
            language,
            region,
            name: if has(voice, "name") { voice.name() } else { String::new() },
            uri: if has(voice, "voiceURI") { voice.voice_uri() } else { String::new() },
            is_local: has(voice, "localService"),
            is_default: has(voice, "default"),
        }
    };
    let voices: Vec<_> = all.iter().map(describe).collect();
    let (_, region) = intl::language_and_region(&intl::locale());
    all.get(voices::best(&voices, language, &region)?).cloned()
}

/// Waits until there is a voice for `language`, which may be never. Browsers load them late.
pub async fn find_voice(language: Language) {
    while voice_for(language).is_none() {
        let mut listener = None;
        let change = Promise::new(&mut |resolve, _| listener = VoicesListener::add(resolve));
        let _ = JsFuture::from(change).await;
    }
}

/// It goes with the task that waits on it, or a device with no voice would gather one each round.
struct VoicesListener(SpeechSynthesis, Function);

impl VoicesListener {
    const EVENT: &str = "voiceschanged";

    fn add(listener: Function) -> Option<Self> {
        let synthesis = synthesis()?;
        synthesis.add_event_listener_with_callback(Self::EVENT, &listener).ok()?;
        Some(Self(synthesis, listener))
    }
}

impl Drop for VoicesListener {
    fn drop(&mut self) {
        let _ = self.0.remove_event_listener_with_callback(Self::EVENT, &self.1);
        // A `JsFuture` holds on to its callbacks until its promise settles.
        let _ = self.1.call0(&JsValue::NULL);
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
