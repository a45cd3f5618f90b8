//! The device's voice for a language, as a signal.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::{spawn_local, spawn_local_scoped_with_cancellation};

use crate::browser::speech;
use crate::game::Language;

/// For the browser to load its voices. One that comes later still is used from then on.
const PATIENCE: Duration = Duration::from_secs(2);
const USUAL_RATE: f32 = 0.9;
const SLOW_RATE: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VoiceStatus {
    Loading,
    Ready,
    Missing,
    Failed,
}

#[derive(Clone, Copy)]
pub struct VoiceState {
    status: RwSignal<VoiceStatus>,
    language: Language,
}

impl VoiceState {
    pub fn find(language: Language) -> Self {
        let status = RwSignal::new(VoiceStatus::Loading);
        spawn_local_scoped_with_cancellation(async move {
            speech::find_voice(language).await;
            status.set(VoiceStatus::Ready);
        });
        let give_up = move || {
            if status.try_get_untracked() == Some(VoiceStatus::Loading) {
                status.set(VoiceStatus::Missing);
            }
        };
        set_timeout(give_up, PATIENCE);
        Self { status, language }
    }

    pub fn status(self) -> VoiceStatus {
        self.status.get()
    }

    pub fn say(self, text: String) {
        self.say_at(USUAL_RATE, text);
    }

    pub fn say_slowly(self, text: String) {
        self.say_at(SLOW_RATE, text);
    }

    fn say_at(self, rate: f32, text: String) {
        spawn_local(async move {
            if speech::say(&text, self.language, rate).await.is_err() {
                self.status.try_set(VoiceStatus::Failed);
            }
        });
    }

    pub fn forget_failure(self) {
        if self.status.get_untracked() == VoiceStatus::Failed {
            self.status.set(VoiceStatus::Ready);
        }
    }
}
