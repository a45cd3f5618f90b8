//! Statistics, each a pure fold over finished rounds given oldest first.

pub mod achievements;
pub mod count;
pub mod pack_progress;
pub mod runs;
pub mod stars;
pub mod trend;

use std::cmp::Reverse;
use std::collections::HashMap;

use time::Date;

use crate::game::{Language, Rules};
use crate::sorting::Order;

use super::players::names;
use super::players::roster::Roster;
use super::record::Record;
use super::record::mode::Mode;
use stars::{MOST_STARS, stars};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// `None` is every mode but those that are counted apart.
    pub mode: Option<Mode>,
    pub rules: Option<Rules>,
    pub language: Option<Language>,
}

impl Filter {
    fn admits(self, record: &Record) -> bool {
        self.mode.map_or(!record.mode.is_counted_apart(), |mode| mode == record.mode)
            && self.rules.is_none_or(|rules| Some(rules) == record.rule_set())
            && self.language.is_none_or(|it| it == record.round.secret().language())
    }

    pub fn select<'a>(self, rounds: &'a [Record], roster: &Roster, name: &str) -> Vec<&'a Record> {
        let is_wanted = |it: &&Record| self.admits(it) && roster.belongs_to(&it.player, name);
        rounds.iter().filter(is_wanted).collect()
    }
}

/// So many successes out of so many tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate {
    pub hits: usize,
    pub tries: usize,
}

impl Rate {
    fn note(&mut self, hit: bool) {
        self.hits += usize::from(hit);
        self.tries += 1;
    }

    /// Only none rounds to 0, and only all to 100.
    pub fn percent(self) -> usize {
        let rounded = (self.hits * 100 + self.tries / 2).checked_div(self.tries).unwrap_or(0);
        rounded.clamp(self.hits.min(1), if self.hits < self.tries { 99 } else { 100 })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub wins: Rate,
    pub streak: usize,
    pub best_streak: usize,
    pub total_score: i64,
    pub best_score: Option<i32>,
}

impl Summary {
    pub fn of(rounds: &[&Record]) -> Self {
        let mut summary = Self::default();
        rounds.iter().for_each(|record| summary.note(record));
        summary
    }

    pub(crate) fn note(&mut self, record: &Record) {
        let score = record.round.score();
        self.wins.note(record.is_won());
        self.streak = if record.is_won() { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.total_score += i64::from(score);
        self.best_score = self.best_score.max(Some(score));
    }
}

/// The wins in a row that the last of `rounds` made, unless it is counted apart.
pub fn streak_at_end(rounds: &[&Record]) -> usize {
    let counts = |record: &&Record| Filter::default().admits(record);
    let counted: Vec<_> = rounds.iter().copied().filter(counts).collect();
    rounds.last().copied().filter(counts).map_or(0, |_| Summary::of(&counted).streak)
}

/// The same, if it is worth telling. The daily word has a streak of its own.
pub fn streak_to_tell(rounds: &[&Record]) -> Option<usize> {
    Some(streak_at_end(rounds))
        .filter(|&count| count > 1 && rounds.last().is_some_and(|it| it.mode != Mode::Daily))
}

/// How many rounds have each number of stars.
pub fn rounds_by_stars(rounds: &[&Record]) -> [usize; MOST_STARS + 1] {
    let mut counts = [0; MOST_STARS + 1];
    for stars in rounds.iter().filter_map(|record| stars(&record.round)) {
        counts[stars] += 1;
    }
    counts
}

/// Every player with their summary, highest total score first.
pub fn ranking(rounds: &[Record], roster: &Roster) -> Vec<(String, Summary)> {
    let mut by_player: HashMap<String, Vec<&Record>> = HashMap::new();
    for record in rounds.iter().filter(|record| Filter::default().admits(record)) {
        by_player.entry(names::key(roster.name_of(&record.player))).or_default().push(record);
    }
    let summary = |name| Summary::of(by_player.get(&names::key(name)).map_or(&[], Vec::as_slice));
    let mut ranked: Vec<_> =
        roster.names().into_iter().map(|name| (name.to_owned(), summary(name))).collect();
    ranked.order_by_key(|(_, summary)| Reverse(summary.total_score));
    ranked
}

/// Wins with this many misses or more share a column.
pub const MANY_MISSES: usize = 7;

/// How many rounds were won with each number of misses.
pub fn wins_by_misses(rounds: &[&Record]) -> [usize; MANY_MISSES + 1] {
    let mut counts = [0; MANY_MISSES + 1];
    for record in rounds.iter().filter(|record| record.is_won()) {
        counts[record.round.misses().min(MANY_MISSES)] += 1;
    }
    counts
}

/// The win rate over at most `points` nearly equal runs of rounds, each with its last date.
pub fn win_rate_over_time(rounds: &[&Record], points: usize) -> Vec<(Date, Rate)> {
    // A run of one round could only be 0% or 100%.
    const SHORTEST_RUN: usize = 3;
    let points = points.min(rounds.len().div_ceil(SHORTEST_RUN));
    (0..points)
        .map(|point| &rounds[rounds.len() * point / points..rounds.len() * (point + 1) / points])
        .filter_map(|run| Some((run.last()?.day, Summary::of(run).wins)))
        .collect()
}

/// How many rounds were played on each date from `first` to `last`.
pub fn rounds_per_day(rounds: &[&Record], first: Date, last: Date) -> Vec<(Date, usize)> {
    let dates = std::iter::successors(Some(first), |date| date.next_day());
    let mut days: Vec<_> = dates.take_while(|&date| date <= last).map(|date| (date, 0)).collect();
    for record in rounds {
        if let Ok(index) = days.binary_search_by_key(&record.day, |&(date, _)| date) {
            days[index].1 += 1;
        }
    }
    days
}
