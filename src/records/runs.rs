//! Survival runs, gathered from their rounds.

use std::cmp::Reverse;
use std::collections::HashMap;

use time::Date;

use super::details::Detail;
use super::record::{Mode, Record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub id: String,
    /// Of its latest word.
    pub day: Date,
    pub words_found: usize,
    pub is_over: bool,
}

/// In the order that they began. `rounds` are oldest first.
pub fn runs<'a>(rounds: impl IntoIterator<Item = &'a Record>) -> Vec<Run> {
    let (mut runs, mut places) = (Vec::new(), HashMap::new());
    for record in rounds.into_iter().filter(|record| record.mode == Mode::Survival) {
        let (id, day) = (record.details.get(Detail::Match).unwrap_or_default(), record.day);
        let place = *places.entry(id).or_insert_with(|| {
            runs.push(Run { id: id.to_owned(), day, words_found: 0, is_over: false });
            runs.len() - 1
        });
        let run = &mut runs[place];
        run.day = day;
        run.words_found += usize::from(record.is_won());
        run.is_over |= !record.is_won();
    }
    runs
}

/// Those that found a word, the longest first. Of equals, the earlier stands higher.
pub fn best_first(mut runs: Vec<Run>) -> Vec<Run> {
    runs.retain(|run| run.words_found > 0);
    runs.sort_by_key(|run| Reverse(run.words_found));
    runs
}
