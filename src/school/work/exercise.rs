//! Typing words in turn: each once, and then the wrong ones until they are right at first go.

use crate::game::Language;
use crate::game::spelling::tidy;
use crate::play::device::Device;
use crate::records::results::MAX_TYPED_CHARACTERS;
use crate::records::work::{StepKind, WorkStep};
use crate::school::answers::ArticleSlip;

use super::task::Task;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordToType {
    pub task: Task,
    pub place: usize,
    pub pass: Pass,
    /// Those since the word last came up. After any, it is to be typed again.
    pub wrong_attempts: Vec<String>,
    /// How many attempts came before, at any word.
    pub turn: usize,
}

impl WordToType {
    /// After two wrong attempts, the pupil is offered the word's own letters.
    pub fn needs_tiles(&self) -> bool {
        self.wrong_attempts.len() >= 2
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// With the word's place, counted from 1.
    First { place: usize, total: usize },
    /// With how many words have yet to be right at first go.
    Again { left: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// Right, straight after being shown. The word will come back.
    Corrected,
    Wrong(Option<ArticleSlip>),
    Skipped,
    /// A test does not say.
    Withheld,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unmarked {
    #[error("nothing was typed")]
    Empty,
    #[error("the answer is too long")]
    TooLong,
    /// Another tab has answered this question.
    #[error("the word has been answered")]
    Outdated,
}

pub trait Exercise {
    /// Gives `None` once it is over.
    fn question(&self, device: &dyn Device) -> Option<WordToType>;

    fn note(&self, device: &dyn Device, question: &WordToType, kind: StepKind, typed: &str);

    /// All that may be asked for in `language`, so that the keys give no one word away.
    fn vocabulary(&self, language: Language) -> Vec<String>;

    /// With no corrections and no looking.
    fn is_test(&self) -> bool {
        false
    }

    fn answer(
        &self,
        device: &dyn Device,
        question: &WordToType,
        typed: &str,
    ) -> Result<Grade, Unmarked> {
        let typed = tidy(typed);
        match typed.chars().count() {
            // A stray hyphen is a slip of the finger, and would cost the first try.
            _ if !typed.contains(char::is_alphanumeric) => return Err(Unmarked::Empty),
            length if length > MAX_TYPED_CHARACTERS => return Err(Unmarked::TooLong),
            _ => self.check_is_asked(device, question)?,
        }
        let is_right = question.task.accepts(&typed);
        self.note(
            device,
            question,
            if is_right { StepKind::Right } else { StepKind::Wrong },
            &typed,
        );
        Ok(match is_right {
            _ if self.is_test() => Grade::Withheld,
            false => Grade::Wrong(question.task.article_slip(&typed)),
            true if question.wrong_attempts.is_empty() => Grade::Right,
            true => Grade::Corrected,
        })
    }

    /// The word is not asked again.
    fn skip(&self, device: &dyn Device, question: &WordToType) -> Result<Grade, Unmarked> {
        self.check_is_asked(device, question)?;
        self.note(device, question, StepKind::Skipped, "");
        Ok(Grade::Skipped)
    }

    fn check_is_asked(&self, device: &dyn Device, question: &WordToType) -> Result<(), Unmarked> {
        (self.question(device).as_ref() == Some(question)).then_some(()).ok_or(Unmarked::Outdated)
    }
}

/// What has become of one word.
#[derive(Clone, Default)]
struct WordHistory {
    /// `None` until it is tried.
    last_turn: Option<usize>,
    wrong_attempts: Vec<String>,
    is_to_repeat: bool,
    has_come_back: bool,
}

/// The next of `total` words, after `attempts` at the words in those places.
pub(super) fn next_word(
    total: usize,
    attempts: &[(usize, &WorkStep)],
    repeats_wrong_words: bool,
    task_at: impl FnOnce(usize) -> Task,
) -> Option<WordToType> {
    let mut words = vec![WordHistory::default(); total];
    for (turn, &(place, step)) in attempts.iter().enumerate() {
        let word = &mut words[place];
        let is_correcting = !word.wrong_attempts.is_empty();
        word.has_come_back |= word.last_turn.replace(turn).is_some() && !is_correcting;
        let is_wrong = step.kind == StepKind::Wrong;
        word.is_to_repeat = repeats_wrong_words && (is_wrong || (step.is_right() && is_correcting));
        match is_wrong && repeats_wrong_words {
            true => word.wrong_attempts.push(step.typed.clone()),
            false => word.wrong_attempts.clear(),
        }
    }
    let tried = words.iter().filter(|it| it.last_turn.is_some()).count();
    let to_repeat = || (0..total).filter(|&place| words[place].is_to_repeat);
    let again = Pass::Again { left: to_repeat().count() };
    let (place, pass) = if let Some(place) =
        words.iter().position(|it| !it.wrong_attempts.is_empty())
    {
        (
            place,
            if words[place].has_come_back { again } else { Pass::First { place: tried, total } },
        )
    } else if let Some(place) = words.iter().position(|it| it.last_turn.is_none()) {
        (place, Pass::First { place: tried + 1, total })
    } else {
        (to_repeat().min_by_key(|&place| words[place].last_turn)?, again)
    };
    let wrong_attempts = words.swap_remove(place).wrong_attempts;
    Some(WordToType { task: task_at(place), place, pass, wrong_attempts, turn: attempts.len() })
}
