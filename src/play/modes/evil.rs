//! Evil mode: the solver sees each guess first, and dodges it.

use rand::RngExt;

use crate::game::{Guess, Language, Secret};
use crate::play::coaching::Solver;
use crate::play::device::{Device, Pending};
use crate::play::mode::{Dealt, Dodge, Failure, GameMode, NoRound};
use crate::play::{players, tab};
use crate::records::preferences::Preferences;
use crate::records::record::Record;
use crate::records::record::mode::Mode;
use crate::solver::evil::{DEFAULT_LENGTHS, LENGTHS};
use crate::solver::language_for;
use crate::solver::protocol::{Answer, Request};
use crate::text::labels;
use crate::words::entry::Entry;

pub struct Evil {
    pub solver: Solver,
}

fn secret(word: &str, language: Language) -> Result<Secret, Failure> {
    Secret::new(word, language).map_err(|_| Failure::Opponent)
}

impl Evil {
    async fn deal(&self, device: &dyn Device, wanted: Language) -> Result<Record, NoRound> {
        let (choice, mut random) = (Preferences::load(device.storage()), device.random());
        let length = choice.evil_length.filter(|length| LENGTHS.contains(length));
        let length = length.unwrap_or_else(|| random.random_range(DEFAULT_LENGTHS));
        let (language, seed) = (language_for(wanted), random.random());
        let secret = match (self.solver)(language, Request::Opening { length, seed }).await {
            Some(Answer::Secret(word)) => secret(&word, language)?,
            _ => return Err(NoRound::Failed(Failure::Opponent)),
        };
        let entry = Entry { secret, clue: String::new() };
        Ok(device.new_round(Mode::Evil, &device.player(), &entry, choice.evil_rules))
    }
}

impl GameMode for Evil {
    fn heading(&self) -> Option<String> {
        Some(labels::mode(Mode::Evil))
    }

    /// It falls back on English where it has no dictionary, which the keys alone may not show.
    fn caption(&self, device: &dyn Device, record: Option<&Record>) -> String {
        let is_english = record.is_some_and(|it| it.round.secret().language() == Language::English);
        match is_english && Preferences::load(device.storage()).language != Language::English {
            true => t!("app.in-english"),
            false => t!("evil.caption"),
        }
    }

    fn greeting(&self, record: &Record) -> String {
        t!("announce.evil", count = record.round.secret().keys().count())
    }

    /// Even a round to resume waits for an opening, which proves that the opponent is there.
    fn arrive<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        Box::pin(async move {
            // Another tab may play or finish the saved round during the wait, so it is read twice.
            let saved = || tab::resume(device, players::unfinished_in(device, Mode::Evil));
            let new = match saved() {
                Some(record) => self.deal(device, record.round.secret().language()).await?,
                None => self.next(device).await?,
            };
            Ok(saved().unwrap_or(new))
        })
    }

    fn next<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        Box::pin(
            async move { self.deal(device, Preferences::load(device.storage()).language).await },
        )
    }

    fn dodge(
        &self,
        device: &dyn Device,
        record: &Record,
        guess: &Guess,
    ) -> Option<Pending<'static, Result<(Secret, Dodge), Failure>>> {
        let (round, seed) = (record.encode(), device.random().random());
        let language = record.round.secret().language();
        let answer = (self.solver)(
            language_for(language),
            match guess.clone() {
                Guess::Letter(letter) => Request::DodgeLetter { round, letter, seed },
                Guess::Word(word) => Request::DodgeWord { round, word, seed },
            },
        );
        Some(Box::pin(async move {
            let Some(Answer::Dodge { secret: word, escaped, words_left }) = answer.await else {
                return Err(Failure::Opponent);
            };
            Ok((secret(&word, language)?, Dodge { escaped, words_left }))
        }))
    }
}
