//! A player's record, by recount.

use hangman::records::record::mode::Mode;
use hangman::records::statistics::{Rate, Summary};
use time::{Date, Duration};

use super::{Model, Played, Topic};

impl Model {
    /// A player's finished rounds, oldest first. A daily word or a challenge is among them once.
    pub fn counted(&self, name: &str) -> Vec<&Played> {
        let mut counted: Vec<&Played> = Vec::new();
        for played in self.finished().into_iter().filter(|it| self.is_by(it, name)) {
            let is_once_only = matches!(played.mode, Mode::Daily | Mode::Challenge);
            if !(is_once_only && counted.iter().any(|it| it.topic == played.topic)) {
                counted.push(played);
            }
        }
        counted
    }

    /// Evil rounds are summed up apart from all the others.
    pub fn summary(&self, name: &str, is_evil: bool) -> Summary {
        let mut rounds = self.counted(name);
        rounds.retain(|it| (it.mode == Mode::Evil) == is_evil);
        let streaks = || rounds.split(|it| !it.is_won()).map(<[_]>::len);
        let scores = || rounds.iter().map(|it| it.round.score());
        Summary {
            wins: Rate { hits: streaks().sum(), tries: rounds.len() },
            streak: streaks().next_back().unwrap_or(0),
            best_streak: streaks().max().unwrap_or(0),
            total_score: scores().map(i64::from).sum(),
            best_score: scores().max(),
        }
    }

    /// Dates in a row, up to within a day of `today`, whose word was begun on the day and ended by
    /// the next.
    pub fn day_streak(&self, name: &str, today: Date) -> usize {
        let is_kept = |&days_ago: &i64| {
            let date = today - Duration::days(days_ago);
            self.rounds.values().any(|it| {
                it.topic == Topic::Day(date)
                    && self.is_by(it, name)
                    && it.begun.is_some_and(|at| at.date == date)
                    && it.ended.is_some_and(|at| at.date <= date + Duration::DAY)
            })
        };
        (-1..=1).find(is_kept).map_or(0, |latest| (latest..).take_while(is_kept).count())
    }
}
