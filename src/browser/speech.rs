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

/// Each as the browser has it, and as it is chosen among.
fn all_voices() -> (Vec<SpeechSynthesisVoice>, Vec<Voice>) {
    let all: Vec<SpeechSynthesisVoice> =
        synthesis().iter().flat_map(|it| it.get_voices()).map(JsCast::unchecked_into).collect();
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
    let described = all.iter().map(describe).collect();
    (all, described)
}

pub fn voice_names(language: Language) -> Vec<String> {
    voices::usable(&all_voices().1, language).map(|(_, voice)| voice.name.clone()).collect()
}

/// It may never end. Browsers load their voices late.
pub async fn voices_changed() {
    let mut listener = None;
    let change = Promise::new(&mut |resolve, _| listener = VoicesListener::add(resolve));
    let _ = JsFuture::from(change).await;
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

/// Cuts short whatever was being said, and says the `phrases` in turn. One that has no
/// voice is passed over. 1 is the usual `rate`.
pub async fn say(
    phrases: &[(String, Language)],
    rate: f32,
    chosen: &[String],
) -> Result<(), SpeechFailed> {
    let (Some(synthesis), (all, described)) = (synthesis(), all_voices()) else { return Ok(()) };
    let (_, region) = intl::language_and_region(&intl::locale());
    let utterance = |(text, language): &(String, Language)| {
        let voice = &all[voices::best(&described, *language, &region, chosen)?];
        let utterance = SpeechSynthesisUtterance::new_with_text(text).ok()?;
        // Android goes by the language alone.
        utterance.set_lang(&voice.lang());
        utterance.set_voice(Some(voice));
        utterance.set_rate(rate);
        Some(utterance)
    };
    synthesis.cancel();
    // The first to end or fail speaks for the rest.
    let spoken = Promise::new(&mut |resolve, reject| {
        for utterance in phrases.iter().filter_map(utterance) {
            utterance.set_onend(Some(&resolve));
            utterance.set_onerror(Some(&reject));
            synthesis.speak(&utterance);
        }
    });
    let Err(event) = JsFuture::from(spoken).await else { return Ok(()) };
    match event.unchecked_into::<SpeechSynthesisErrorEvent>().error() {
        SpeechSynthesisErrorCode::Canceled | SpeechSynthesisErrorCode::Interrupted => Ok(()),
        _ => Err(SpeechFailed),
    }
}

pub fn hush() {
    synthesis().inspect(|synthesis| synthesis.cancel());
}
