//! An exercise on the screen: the question, and whether its word is heard or looked at.

use std::rc::Rc;

use leptos::prelude::*;

use crate::browser::speech;
use crate::game::Language;
use crate::records::preferences::{Preference, SOUND_OFF};
use crate::records::work::StepKind;
use crate::school::work::exercise::{Exercise, Grade, Unmarked, WordToType};

use super::app::AppState;
use super::voice::{VoiceState, VoiceStatus};

pub type StoredExercise = StoredValue<Rc<dyn Exercise>, LocalStorage>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// For the device's voices.
    Waiting,
    Heard,
    Shown,
    Covered,
    /// A test never shows its words, so without a voice someone must read them out.
    ReadOut,
    Translation,
}

#[derive(Clone, Copy)]
pub struct SpellingState {
    /// `None` once the exercise is over.
    pub question: Memo<Option<WordToType>>,
    pub prompt: Memo<Prompt>,
    /// Of the word that is to be typed.
    pub language: Memo<Language>,
    pub voice: VoiceState,
    /// The turn whose word the pupil has covered.
    covered: RwSignal<Option<usize>>,
    exercise: StoredExercise,
    app: AppState,
}

impl SpellingState {
    pub fn open(exercise: StoredExercise) -> Self {
        let (app, voice, covered) = (AppState::get(), VoiceState::find(), RwSignal::new(None));
        let question =
            Memo::new(move |_| app.read(|device| exercise.read_value().question(device)));
        let language = Memo::new(move |_| {
            question.read().as_ref().map(|it| it.task.marker.language).unwrap_or_default()
        });
        let is_test = exercise.read_value().is_test();
        let prompt = Memo::new(move |_| {
            let question = question.get();
            match (voice.status(language.get()), app.preferences().is_muted && !is_test) {
                _ if question.as_ref().is_some_and(|it| it.task.is_translation) => {
                    Prompt::Translation
                }
                (VoiceStatus::Loading, false) => Prompt::Waiting,
                (VoiceStatus::Ready, false) => Prompt::Heard,
                _ if is_test => Prompt::ReadOut,
                _ if covered.get() == question.map(|it| it.turn) => Prompt::Covered,
                _ => Prompt::Shown,
            }
        });
        Self { question, prompt, language, voice, covered, exercise, app }
    }

    /// Says each word as it comes up, or notes that it was shown, for as long as the calling
    /// component lasts.
    pub fn dictate(self) {
        Effect::new(move || {
            if let (Some(question), prompt) = (self.question.get(), self.prompt.get()) {
                untrack(|| self.put(question, prompt));
            }
        });
        on_cleanup(speech::hush);
    }

    fn put(self, WordToType { task, wrong_attempts, .. }: WordToType, prompt: Prompt) {
        let word = task.spoken_answer();
        match (prompt, task.spoken_cue()) {
            (Prompt::Shown, _) => self.note(StepKind::Shown),
            (Prompt::Translation, _) if self.app.preferences().is_muted => {}
            (Prompt::Heard | Prompt::Translation, _) if !wrong_attempts.is_empty() => {
                self.voice.say(vec![word])
            }
            (Prompt::Heard, Some(cue)) => self.voice.say(vec![word.clone(), cue, word]),
            (Prompt::Heard, None) => self.voice.say(vec![word]),
            (Prompt::Translation, cue) => self.voice.say(Vec::from_iter(cue)),
            _ => {}
        }
    }

    pub fn is_test(self) -> bool {
        self.exercise.read_value().is_test()
    }

    pub fn vocabulary(self) -> Vec<String> {
        self.exercise.read_value().vocabulary(self.language.get())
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
        self.app.write(|device| self.exercise.read_value().answer(device, &question, typed))
    }

    pub fn skip(self) -> Result<Grade, Unmarked> {
        let question = self.question.get().ok_or(Unmarked::Outdated)?;
        self.app.write(|device| self.exercise.read_value().skip(device, &question))
    }

    pub fn note(self, kind: StepKind) {
        if let Some(question) = self.question.get() {
            self.app.write(|device| self.exercise.read_value().note(device, &question, kind, ""));
        }
    }
}
