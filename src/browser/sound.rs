//! Synthesised notes, and vibration.

use std::cell::OnceCell;

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::features::navigator_has;

const LOUDNESS: f32 = 0.18;
/// A ramp cannot reach silence itself.
const NEARLY_SILENT: f32 = 0.001;

// Made at the first note, since a browser allows sound only after a press.
thread_local!(static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() });

/// Each note is a pitch in hertz and a length in milliseconds.
pub fn play(notes: &[(u16, u16)]) {
    if let Some(audio) = AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone())
    {
        let _ = schedule(&audio, notes);
    }
}

fn schedule(audio: &AudioContext, notes: &[(u16, u16)]) -> Result<(), JsValue> {
    let _ = audio.resume()?;
    let mut start = audio.current_time();
    for &(pitch, length) in notes {
        let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        let length = f64::from(length) / 1000.0;
        // Each note rings on into the next.
        let end = start + 2.0 * length;
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(pitch.into());
        volume.gain().set_value_at_time(LOUDNESS, start)?;
        volume.gain().exponential_ramp_to_value_at_time(NEARLY_SILENT, end)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)?;
        start += length;
    }
    Ok(())
}

/// Milliseconds of vibration and of rest, by turns.
pub fn vibrate(pattern: &[u16]) {
    if !pattern.is_empty() && navigator_has("vibrate") {
        let pattern: Array = pattern.iter().copied().map(JsValue::from).collect();
        window().navigator().vibrate_with_pattern(&pattern);
    }
}

/// An iPhone's mutes a page's notes and voices, and the page cannot tell whether it is on.
pub fn has_silent_switch() -> bool {
    window().navigator().user_agent().is_ok_and(|agent| agent.contains("iPhone"))
}
