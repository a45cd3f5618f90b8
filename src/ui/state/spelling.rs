//! Spelling practice on the screen: the question, and whether its word is heard or looked at.

use leptos::prelude::*;

use crate::browser::speech;
use crate::play::word_list::WordList;
use crate::records::preferences::{Preference, SOUND_OFF};
use crate::records::results::PupilResult;
use crate::school::marking::Marker;
use crate::school::spelling::{Grade, Spelling, Unmarked, WordToSpell};

use super::app::AppState;
use super::voice::{VoiceState, VoiceStatus};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// For the device's voices.
    Waiting,
    Heard,
    Shown,
    Covered,
}

#[derive(Clone, Copy)]
pub struct SpellingState {
    /// `None` once the practice is over.
    pub question: Memo<Option<WordToSpell>>,
    pub prompt: Memo<Prompt>,
    pub voice: VoiceState,
    /// The turn whose word the player has covered.
    covered: RwSignal<Option<usize>>,
    spelling: StoredValue<Spelling>,
    app: AppState,
}

impl SpellingState {
    pub fn open(list: WordList) -> Self {
        let (app, voice) = (AppState::get(), VoiceState::find(list.language));
        let (spelling, covered) = (StoredValue::new(Spelling(list)), RwSignal::new(None));
        let question =
            Memo::new(move |_| app.read(|device| spelling.read_value().question(device)));
        let prompt = Memo::new(move |_| match (voice.status(), app.preferences().is_muted) {
            (VoiceStatus::Loading, false) => Prompt::Waiting,
            (VoiceStatus::Ready, false) => Prompt::Heard,
            _ if covered.get() == question.read().as_ref().map(|it| it.turn) => Prompt::Covered,
            _ => Prompt::Shown,
        });
        Self { question, prompt, voice, covered, spelling, app }
    }

    /// Says each word as it comes up, for as long as the calling component lasts.
    pub fn dictate(self) {
        Effect::new(move || {
            if let Some(question) = self.question.get()
                && self.prompt.get() == Prompt::Heard
            {
                self.voice.say(question.entry.secret.text().to_owned());
            }
        });
        on_cleanup(speech::hush);
    }

    pub fn marker(self) -> Marker {
        self.spelling.read_value().0.marker()
    }

    pub fn words(self) -> Vec<String> {
        self.spelling.read_value().0.words().into_iter().map(str::to_owned).collect()
    }

    pub fn extra_letters(self) -> Vec<char> {
        self.marker().extra_letters(&self.spelling.read_value().0.words())
    }

    pub fn cover(self) {
        self.covered.set(self.question.read().as_ref().map(|question| question.turn));
    }

    pub fn uncover(self) {
        self.covered.set(None);
    }

    /// Turning the voice back on leaves the game's other sounds off.
    pub fn set_muted(self, is_muted: bool) {
        speech::hush();
        self.voice.forget_failure();
        if is_muted != self.app.preferences().is_muted {
            self.app.prefer(Preference::Sound, if is_muted { SOUND_OFF } else { "" });
        }
    }

    pub fn answer(self, typed: &str) -> Result<Grade, Unmarked> {
        let question = self.question.get().ok_or(Unmarked::Outdated)?;
        let was_seen = matches!(self.prompt.get(), Prompt::Shown | Prompt::Covered);
        self.app
            .write(|device| self.spelling.read_value().answer(device, &question, typed, was_seen))
    }

    pub fn stop(self) {
        self.app.write(|device| self.spelling.read_value().stop(device));
    }

    pub fn start_again(self) {
        self.app.write(|device| self.spelling.read_value().start_again(device));
    }

    pub fn result(self) -> Option<PupilResult> {
        self.app.read(|device| self.spelling.read_value().result(device))
    }
}
