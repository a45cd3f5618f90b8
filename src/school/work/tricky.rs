//! Words that a pupil missed at first attempt. Each is theirs until it has been right on three days.

use std::collections::HashMap;

use time::{Date, Duration};

use crate::records::storage::dates;
use crate::records::work::{Work, WorkStep};
use crate::sorting::Order;

use super::portfolio::Portfolio;
use super::task::is_reversed;

/// In days: after a miss, after the first day right, and after the second.
const WAITS: [i64; 3] = [1, 3, 7];
pub const DAYS_TO_LEARN: usize = WAITS.len();

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrickyWord<'a> {
    /// Where it was last missed at first attempt.
    pub work: &'a Work,
    /// In that work's list.
    pub place: usize,
    pub days_right: usize,
    pub due: Date,
    last_day: Date,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TrickyWords<'a> {
    /// The longest due first.
    pub to_learn: Vec<TrickyWord<'a>>,
    /// The day that each word was learnt, in order.
    pub learnt: Vec<Date>,
}

impl TrickyWord<'_> {
    pub fn word(&self) -> &str {
        &self.work.list.entries[self.place].word
    }
}

/// An attempt that bears on whether a word is known.
struct Evidence<'a> {
    step: &'a WorkStep,
    is_first_attempt: bool,
    work: &'a Work,
    place: usize,
}

fn evidence_in(work: &Work) -> Vec<Evidence<'_>> {
    let places: HashMap<_, _> = work.list.entries.iter().map(|row| &row.word).zip(0..).collect();
    // Guessing a word does not show that one can spell it.
    let firsts = work
        .first_attempts()
        .into_iter()
        .flatten()
        .filter(|it| work.activity.is_typed() || !it.is_right());
    let steps = firsts.map(|it| (it, true)).chain(work.revision.iter().map(|it| (it, false)));
    steps
        .filter_map(|(step, is_first_attempt)| {
            Some(Evidence { step, is_first_attempt, work, place: *places.get(&step.word)? })
        })
        .collect()
}

impl Portfolio {
    /// A word is the same in any list of its language. Its translation is another thing to learn.
    pub fn tricky_words(&self) -> TrickyWords<'_> {
        let mut evidence: Vec<_> = self.0.iter().flat_map(evidence_in).collect();
        evidence.order_by_key(|it| (&it.step.date, it.step.time));
        let (mut words, mut learnt) = (HashMap::<_, TrickyWord>::new(), Vec::new());
        for Evidence { step, is_first_attempt, work, place } in evidence {
            let Some(day) = dates::parse(&step.date) else { continue };
            let after = |days_right: usize| day.saturating_add(Duration::days(WAITS[days_right]));
            let is_reversed =
                is_reversed(work.list.options, &work.list.entries[place], work.activity);
            let key = (work.list.language, &step.word, is_reversed);
            match words.get_mut(&key) {
                // Only a day's first go counts, since the word has been shown after that.
                Some(word) if step.is_right() && day <= word.last_day => {}
                Some(word) if step.is_right() && word.days_right + 1 == DAYS_TO_LEARN => {
                    words.remove(&key);
                    learnt.push(day);
                }
                Some(word) if step.is_right() => {
                    word.days_right += 1;
                    (word.due, word.last_day) = (after(word.days_right), day);
                }
                Some(word) => {
                    *word = TrickyWord { work, place, due: after(0), last_day: day, ..*word }
                }
                None if is_first_attempt && !step.is_right() => {
                    words.insert(
                        key,
                        TrickyWord { work, place, days_right: 0, due: after(0), last_day: day },
                    );
                }
                None => {}
            }
        }
        let mut to_learn: Vec<_> = words.into_values().collect();
        to_learn.order_by_key(|it| (it.due, it.work.begun(), it.place));
        TrickyWords { to_learn, learnt }
    }
}

impl<'a> TrickyWords<'a> {
    pub fn due(&self, today: Date) -> &[TrickyWord<'a>] {
        &self.to_learn[..self.to_learn.partition_point(|it| it.due <= today)]
    }
}
