//! A pupil's spelling as statistics and achievements.

use time::Date;

use crate::records::statistics::achievements::{Achievement, Attainment, Category, SpellingFeat};
use crate::records::storage::dates;
use crate::records::work::Work;

use super::portfolio::Portfolio;

/// Full marks on a shorter list are no feat.
pub const FULL_MARKS_WORDS: usize = 5;

const GOALS: [(SpellingFeat, usize); 6] = [
    (SpellingFeat::FirstList, 1),
    (SpellingFeat::FullMarks, 1),
    (SpellingFeat::Diligent, 10),
    (SpellingFeat::Wordsmith, 100),
    (SpellingFeat::Tamer, 1),
    (SpellingFeat::RingMaster, 10),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SpellingSummary {
    pub lists: usize,
    pub words: usize,
    pub right: usize,
    pub learnt: usize,
    pub to_learn: usize,
}

impl Portfolio {
    /// Those that were typed. A later try would count the same words twice.
    pub fn first_tries(&self) -> Vec<&Work> {
        self.0
            .iter()
            .filter(|work| work.activity.is_typed() && self.try_number(work) == 1)
            .collect()
    }

    pub fn summary(&self) -> SpellingSummary {
        let (works, tricky) = (self.first_tries(), self.tricky_words());
        SpellingSummary {
            lists: works.iter().filter(|work| work.is_complete()).count(),
            words: works.iter().map(|work| work.tried()).sum(),
            right: works.iter().map(|work| work.right()).sum(),
            learnt: tricky.learnt.len(),
            to_learn: tricky.to_learn.len(),
        }
    }

    /// One that a work earned has that work's id.
    pub fn attainments(&self) -> Vec<Attainment> {
        let (works, learnt) = (self.first_tries(), self.tricky_words().learnt);
        let by_work = |gain: fn(&Work) -> usize| {
            let dated = |work: &&Work| {
                Some((gain(work), work.id.clone(), dates::parse(&work.steps.last()?.date)?))
            };
            works.iter().filter_map(dated).collect()
        };
        let attainment = |(feat, goal)| {
            let gains: Vec<(usize, String, Date)> = match feat {
                SpellingFeat::FirstList | SpellingFeat::Diligent => {
                    by_work(|it| (it.is_complete() && it.right() > 0).into())
                }
                SpellingFeat::FullMarks => {
                    by_work(|it| (it.size >= FULL_MARKS_WORDS && it.right() == it.size).into())
                }
                SpellingFeat::Wordsmith => by_work(Work::right),
                SpellingFeat::Tamer | SpellingFeat::RingMaster => {
                    learnt.iter().map(|&day| (1, String::new(), day)).collect()
                }
            };
            let (mut reached, mut earned) = (0, None);
            for (gain, id, day) in gains {
                reached = (reached + gain).min(goal);
                earned = earned.or((reached == goal).then_some((id, day)));
            }
            Attainment {
                achievement: Achievement::Spelling(feat),
                group: Category::Spelling,
                goal,
                reached,
                earned,
            }
        };
        GOALS.map(attainment).into()
    }
}
