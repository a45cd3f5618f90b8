//! The finished rounds. Only screens that show them load them, so the board never waits.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::browser::timers;
use crate::records::history::History;
use crate::records::players::roster::Roster;
use crate::records::record::Record;
use crate::records::statistics::Filter;
use crate::records::storage::{Area, Storage};

use super::app::AppState;

const KEYS_PER_SLICE: usize = 500;

#[derive(Default)]
pub struct Records {
    /// Those that count, oldest first.
    pub rounds: Vec<Record>,
    pub roster: Roster,
    pub unreadable: usize,
}

impl Records {
    fn of_player(&self, name: &str) -> Vec<&Record> {
        self.rounds.iter().filter(|record| self.roster.belongs_to(&record.player, name)).collect()
    }

    /// The rounds of whoever played `record`, ending with it.
    pub fn up_to(&self, record: &Record) -> Vec<&Record> {
        let mut rounds = self.of_player(self.roster.name_of(&record.player));
        rounds
            .truncate(rounds.iter().rposition(|it| it.id == record.id).map_or(0, |last| last + 1));
        rounds
    }

    /// Lets the page answer input as it goes.
    pub async fn load() -> Self {
        let mut history = History::default();
        for slice in Area::Local.keys().chunks(KEYS_PER_SLICE) {
            history.read(&Area::Local, slice);
            timers::breathe().await;
        }
        history.sort();
        let roster = Roster::load(&Area::Local);
        let History { rounds, unreadable } = history.counted(&roster);
        Self { rounds, roster, unreadable: unreadable.len() }
    }
}

#[derive(Clone, Copy)]
pub struct HistoryState {
    records: RwSignal<Option<Records>>,
    player: Memo<String>,
}

impl HistoryState {
    /// Loads the records now, and again whenever they change. A `LocalResource` would miss a change
    /// if a memo that reads it were checked first.
    pub fn follow() -> Self {
        let (app, records) = (AppState::get(), RwSignal::new(None));
        Effect::new(move || {
            app.history_changed.track();
            spawn_local_scoped_with_cancellation(async move {
                records.set(Some(Records::load().await))
            });
        });
        Self { records, player: Memo::new(move |_| app.player_name()) }
    }

    pub fn is_loaded(self) -> bool {
        self.records.read().is_some()
    }

    /// The records, which are empty until they have loaded.
    pub fn with<T>(self, read: impl FnOnce(&Records) -> T) -> T {
        read(self.records.read().as_ref().unwrap_or(&Records::default()))
    }

    /// The current player's rounds that `filter` lets through, oldest first.
    pub fn with_filtered<T>(self, filter: Filter, read: impl FnOnce(&[&Record]) -> T) -> T {
        let player = self.player.get();
        self.with(|it| read(&filter.select(&it.rounds, &it.roster, &player)))
    }

    /// All the current player's rounds, oldest first.
    pub fn with_own<T>(self, read: impl FnOnce(&[&Record]) -> T) -> T {
        let player = self.player.get();
        self.with(|it| read(&it.of_player(&player)))
    }
}
