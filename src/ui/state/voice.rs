//! The device's voices, as signals.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::{spawn_local, spawn_local_scoped_with_cancellation};

use crate::browser::speech;
use crate::game::Language;

use super::app::AppState;

/// For the browser to load its voices. One that comes later still is used from then on.
const PATIENCE: Duration = Duration::from_secs(2);
const USUAL_RATE: f32 = 0.9;
/// What a player's own speed adds or takes away.
const RATE_STEP: f32 = 0.2;
const SLOWLY: f32 = 2.0 / 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VoiceStatus {
    Loading,
    Ready,
    Missing,
    Failed,
}

#[derive(Clone, Copy)]
pub struct VoiceState {
    /// Whether it is too late to wait for voices. It is set again whenever they change.
    is_overdue: RwSignal<bool>,
    has_failed: RwSignal<bool>,
    app: AppState,
}

impl VoiceState {
    pub fn find() -> Self {
        let is_overdue = RwSignal::new(false);
        spawn_local_scoped_with_cancellation(async move {
            loop {
                speech::voices_changed().await;
                is_overdue.notify();
            }
        });
        set_timeout(move || _ = is_overdue.try_set(true), PATIENCE);
        Self { is_overdue, has_failed: RwSignal::new(false), app: AppState::get() }
    }

    pub fn status(self, language: Language) -> VoiceStatus {
        match (self.names(language).is_empty(), self.is_overdue.get(), self.has_failed.get()) {
            (true, false, _) => VoiceStatus::Loading,
            (true, true, _) => VoiceStatus::Missing,
            (false, _, false) => VoiceStatus::Ready,
            (false, _, true) => VoiceStatus::Failed,
        }
    }

    /// Of the voices that a player can choose from.
    pub fn names(self, language: Language) -> Vec<String> {
        self.is_overdue.track();
        speech::voice_names(language)
    }

    /// One phrase after another, each in its own language's voice.
    pub fn say(self, phrases: Vec<(String, Language)>) {
        self.say_at(1.0, phrases);
    }

    pub fn say_slowly(self, phrase: (String, Language)) {
        self.say_at(SLOWLY, vec![phrase]);
    }

    fn say_at(self, pace: f32, phrases: Vec<(String, Language)>) {
        let support = untrack(|| self.app.support());
        let rate = pace * (USUAL_RATE + RATE_STEP * f32::from(support.speed.signum()));
        spawn_local(async move {
            if speech::say(&phrases, rate, &support.voices).await.is_err() {
                self.has_failed.try_set(true);
            }
        });
    }

    pub fn forget_failure(self) {
        self.has_failed.set(false);
    }
}
