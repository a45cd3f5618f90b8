//! The saved rounds as a signal. Only screens that show them load them, so the board never waits.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::clock;
use crate::browser::storage::Local;
use crate::records::history::History;
use crate::records::players::Roster;
use crate::records::storage::{Shelf, Storage};

use super::scope::{Scope, listen};

const KEYS_PER_SLICE: usize = 500;

pub async fn load() -> History {
    let mut history = History::default();
    for slice in Local.keys().chunks(KEYS_PER_SLICE) {
        history.read(&Local, slice);
        clock::breathe().await;
    }
    history.sort();
    history
}

#[derive(Default)]
pub struct Records {
    pub history: History,
    pub roster: Roster,
}

/// What other tabs have changed since the last look.
#[derive(Default)]
struct Backlog {
    new_keys: Vec<String>,
    needs_reload: bool,
    is_being_worked: bool,
}

#[derive(Clone, Copy)]
pub struct LiveRecords {
    records: RwSignal<Option<Records>>,
    backlog: StoredValue<Backlog>,
    scope: Scope,
}

impl LiveRecords {
    pub fn follow() -> Self {
        let live = Self {
            records: RwSignal::new(None),
            backlog: StoredValue::default(),
            scope: Scope::here(),
        };
        live.reload();
        listen(ev::storage, move |event| match event.key() {
            Some(key) if Shelf::Round.name(&key).is_some() && event.old_value().is_none() => {
                live.backlog.write_value().new_keys.push(key);
                live.catch_up();
            }
            Some(key) if Shelf::Round.name(&key).or(Shelf::Player.name(&key)).is_none() => {}
            _ => live.reload(),
        });
        live
    }

    pub fn is_loaded(self) -> bool {
        self.records.read().is_some()
    }

    /// The records, which are empty until they have loaded.
    pub fn with<T>(self, read: impl FnOnce(&Records) -> T) -> T {
        read(self.records.read().as_ref().unwrap_or(&Records::default()))
    }

    pub fn reload(self) {
        self.backlog.write_value().needs_reload = true;
        self.catch_up();
    }

    /// Works in batches, because an import in another tab sends an event for every round.
    fn catch_up(self) {
        if std::mem::replace(&mut self.backlog.write_value().is_being_worked, true) {
            return;
        }
        self.scope.spawn(async move {
            loop {
                let working = Backlog { is_being_worked: true, ..Backlog::default() };
                let backlog = std::mem::replace(&mut *self.backlog.write_value(), working);
                if backlog.needs_reload {
                    let history = load().await;
                    self.records.set(Some(Records { history, roster: Roster::load(&Local) }));
                } else if backlog.new_keys.is_empty() {
                    break;
                } else if let Some(records) = self.records.write().as_mut() {
                    records.history.read(&Local, &backlog.new_keys);
                    records.history.sort();
                }
                clock::breathe().await;
            }
            self.backlog.write_value().is_being_worked = false;
        });
    }
}
