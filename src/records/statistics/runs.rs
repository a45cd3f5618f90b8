//! Survival runs, gathered from their rounds.
//!
//! A run that a backup has taken to a second device can go on differently on each. Every round is
//! kept, and the run is as long as its longest branch.

use std::cmp::Reverse;
use std::collections::HashMap;

use time::Date;

use crate::records::record::Record;
use crate::records::record::details::Detail;
use crate::records::record::mode::Mode;
use crate::sorting::Order;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub id: String,
    /// The id of the round that it got furthest with.
    pub last_round: String,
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
            runs.push(Run {
                id: id.to_owned(),
                last_round: String::new(),
                day,
                words_found: 0,
                is_over: false,
            });
            runs.len() - 1
        });
        let run = &mut runs[place];
        run.day = day;
        if words_found(record) >= run.words_found {
            (run.words_found, run.last_round) = (words_found(record), record.id.clone());
        }
        run.is_over |= !record.is_won();
    }
    runs
}

/// Those that found a word, the longest first. Of equals, the earlier stands higher.
pub fn best_first(mut runs: Vec<Run>) -> Vec<Run> {
    runs.retain(|run| run.words_found > 0);
    runs.order_by_key(|run| Reverse(run.words_found));
    runs
}

/// In the run so far, `record`'s own word included.
pub fn words_found(record: &Record) -> usize {
    record.details.number(Detail::Place).unwrap_or(0).saturating_add(record.is_won().into())
}

fn follows(next: &Record, before: &Record) -> bool {
    before.is_won()
        && next.details.number(Detail::Place) == Some(words_found(before))
        && next.details.get(Detail::After) == before.details.get(Detail::Device)
}

/// Of one run's `rounds`, those that led to `last`, and itself, in order.
pub fn branch_to(last: &Record, rounds: &[Record]) -> Vec<Record> {
    let before = |next: &&Record| rounds.iter().find(|it| follows(next, it));
    let mut branch: Vec<_> = std::iter::successors(Some(last), before).cloned().collect();
    branch.reverse();
    branch
}

/// Of one run's `rounds`, where `device` goes on from: its own branch's end, or else the furthest.
pub fn last_round<'a>(rounds: &'a [Record], device: &str) -> Option<&'a Record> {
    let ends = rounds.iter().filter(|it| !rounds.iter().any(|next| follows(next, it)));
    // By its place, whatever the clock has done during the run.
    ends.max_by_key(|it| {
        (it.details.get(Detail::Device) == Some(device), it.details.number(Detail::Place))
    })
}
