//! One sitting's practice of tricky words. Each attempt is kept with the work that missed the word.

use crate::game::Language;
use crate::play::device::Device;
use crate::play::word_list::WordList;
use crate::records::work::{StepKind, Work, WorkStep};

use super::exercise::{Exercise, WordToType, next_word};
use super::portfolio::Portfolio;
use super::task::Task;
use super::tricky::TrickyWord;

/// How many due words follow a list.
const FOLLOW_UP: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision(Vec<WordToRevise>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct WordToRevise {
    task: Task,
    work_key: String,
    /// How many steps of revision that work had before this sitting.
    earlier_steps: usize,
}

impl TrickyWord<'_> {
    /// As it was first asked.
    pub fn task(&self) -> Option<Task> {
        let list = WordList::from(self.work.list.clone());
        let place = list.rows.iter().position(|row| row.word == self.word())?;
        Some(list.task(place, self.work.activity))
    }
}

impl Revision {
    /// Gives `None` if there are no words.
    pub fn of(words: &[TrickyWord]) -> Option<Self> {
        let to_revise = |word: &TrickyWord| {
            Some(WordToRevise {
                task: word.task()?,
                work_key: word.work.key(),
                earlier_steps: word.work.revision.len(),
            })
        };
        Some(Self(words.iter().filter_map(to_revise).collect())).filter(|it| !it.0.is_empty())
    }

    /// The current pupil's words that have been due longest, to follow a list.
    pub fn follow_up(device: &dyn Device) -> Option<Self> {
        let portfolio = Portfolio::load(device.storage());
        let tricky = portfolio.tricky_words();
        let due = tricky.due(device.today());
        Self::of(&due[..due.len().min(FOLLOW_UP)])
    }

    /// For each word. One whose work has been deleted has been skipped.
    fn attempts(&self, device: &dyn Device) -> Vec<Vec<WorkStep>> {
        let attempts = |WordToRevise { task, work_key, earlier_steps }: &WordToRevise| {
            let Some(work) = Work::at(device.storage(), work_key) else {
                return vec![WorkStep::from((
                    StepKind::Skipped,
                    task.word.clone(),
                    String::new(),
                    0,
                    String::new(),
                ))];
            };
            work.revision
                .into_iter()
                .skip(*earlier_steps)
                .filter(|it| it.word == task.word)
                .collect()
        };
        self.0.iter().map(attempts).collect()
    }

    /// How many words were right at first go, and of how many that were tried.
    pub fn score(&self, device: &dyn Device) -> (usize, usize) {
        let attempts = self.attempts(device);
        let firsts = || attempts.iter().filter_map(|steps| steps.first());
        (firsts().filter(|step| step.is_right()).count(), firsts().count())
    }
}

impl Exercise for Revision {
    fn question(&self, device: &dyn Device) -> Option<WordToType> {
        let (by_word, mut attempts) = (self.attempts(device), Vec::<(usize, &WorkStep)>::new());
        for (place, steps) in by_word.iter().enumerate() {
            for step in steps {
                attempts
                    .insert(attempts.partition_point(|it| it.1.time <= step.time), (place, step));
            }
        }
        next_word(self.0.len(), &attempts, true, |place| self.0[place].task.clone())
    }

    fn note(&self, device: &dyn Device, question: &WordToType, kind: StepKind, typed: &str) {
        let work = Work::at(device.storage(), &self.0[question.place].work_key);
        let Some(mut work) = work.filter(|_| kind != StepKind::Shown) else { return };
        let (time, date) = (device.now().max(work.last_touched() + 1), device.today().to_string());
        work.revision.push(WorkStep {
            kind,
            word: question.task.word.clone(),
            typed: typed.to_owned(),
            time,
            date,
        });
        work.save(device.storage());
    }

    fn vocabulary(&self, language: Language) -> Vec<String> {
        let tasks =
            self.0.iter().map(|it| &it.task).filter(|task| task.marker.language == language);
        tasks.flat_map(Task::answers).cloned().collect()
    }
}
