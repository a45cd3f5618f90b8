//! The state that every screen shares. It mirrors storage, which is the one source of truth.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::random::rng;
use crate::browser::storage::{Local, Trouble, session};
use crate::records::players;
use crate::records::preferences::{Preference, Preferences};
use crate::records::record::Record;
use crate::records::rounds::Slot;
use crate::records::storage::Storage;

use super::scope::listen;

#[derive(Clone, PartialEq)]
struct Mirror {
    preferences: Preferences,
    player_name: String,
    trouble: Option<Trouble>,
}

impl Mirror {
    fn read() -> Self {
        Self {
            preferences: Preferences::load(&Local),
            player_name: players::current_name(&Local),
            trouble: Local.trouble(),
        }
    }
}

/// The rounds finished in this tab since it was opened or the player last quit.
#[derive(Clone, Copy, Default)]
pub struct Sitting {
    pub rounds: i32,
    pub points: i32,
}

impl Sitting {
    const NAME: &str = "sitting";

    fn load() -> Option<Self> {
        let saved = session::get(Self::NAME)?;
        let (rounds, points) = saved.split_once('|')?;
        Some(Self { rounds: rounds.parse().ok()?, points: points.parse().ok()? })
    }
}

#[derive(Default)]
struct Tab {
    /// Letters typed before the app had started.
    typed: String,
    sitting: Sitting,
    /// This tab's unfinished rounds. Another tab may have put its own in the same slots.
    held: Vec<(Slot, Record)>,
    has_asked_to_persist: bool,
}

#[derive(Clone, Copy)]
pub struct Store {
    mirror: RwSignal<Mirror>,
    tab: StoredValue<Tab>,
}

impl Store {
    pub fn provide(typed: String) -> Self {
        let sitting = Sitting::load().unwrap_or_default();
        let store = Self {
            mirror: RwSignal::new(Mirror::read()),
            tab: StoredValue::new(Tab { typed, sitting, ..Tab::default() }),
        };
        listen(ev::storage, move |_| store.refresh());
        provide_context(store);
        store
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn preferences(self) -> Preferences {
        self.mirror.read().preferences.clone()
    }

    /// Empty for the guest.
    pub fn player_name(self) -> String {
        self.mirror.read().player_name.clone()
    }

    pub fn trouble(self) -> Option<Trouble> {
        self.mirror.read().trouble
    }

    /// Every change to storage goes through here, so that the signals follow it.
    pub fn write<T>(self, change: impl FnOnce(&dyn Storage) -> T) -> T {
        let result = change(&Local);
        self.refresh();
        result
    }

    fn refresh(self) {
        Local.flush();
        let fresh = Mirror::read();
        if *self.mirror.read_untracked() != fresh {
            self.mirror.set(fresh);
        }
    }

    pub fn prefer(self, preference: Preference, value: &str) {
        self.write(|storage| preference.set(storage, value));
    }

    /// The current player's id. The guest gets one on first need.
    pub fn player_id(self) -> String {
        players::current_id(&Local).unwrap_or_else(|| {
            self.write(|storage| {
                let id = players::create(storage, "", &mut rng());
                players::switch_to(storage, &id);
                id
            })
        })
    }

    pub fn take_typed(self) -> String {
        std::mem::take(&mut self.tab.write_value().typed)
    }

    /// The unfinished round that this tab has in `slot`, however far other tabs have played it.
    pub fn held(self, slot: &Slot) -> Option<Record> {
        let (_, held) = self.tab.read_value().held.iter().find(|(it, _)| it == slot)?.clone();
        Some(slot.later_state(&Local, &held).unwrap_or(held)).filter(|it| !it.is_finished())
    }

    /// The round to resume in `slot`: this tab's own, or else the saved one.
    pub fn unfinished(self, slot: &Slot) -> Option<Record> {
        self.held(slot).or_else(|| slot.unfinished(&Local))
    }

    pub fn hold(self, slot: &Slot, record: &Record) {
        let held = &mut self.tab.write_value().held;
        held.retain(|(it, _)| it != slot);
        if !record.is_finished() {
            held.push((slot.clone(), record.clone()));
        }
    }

    /// Throws away the unfinished round in `slot`, without counting it.
    pub fn abandon(self, slot: &Slot) {
        self.tab.write_value().held.retain(|(it, _)| it != slot);
        if let Some(record) = slot.unfinished(&Local) {
            self.write(|storage| slot.release(storage, &record));
        }
    }

    /// After an erasure, so that no round comes back from memory.
    pub fn drop_held_rounds(self) {
        self.tab.write_value().held.clear();
    }

    /// Saves a round after a move. A finished one joins the history only if it `counts`.
    pub fn save_round(self, slot: &Slot, record: &Record, counts: bool) {
        self.hold(slot, record);
        self.write(|storage| match (record.is_finished(), counts) {
            (false, _) => slot.keep(storage, record),
            (true, false) => slot.release(storage, record),
            (true, true) => slot.finish(storage, record),
        });
        if record.is_finished() && counts {
            let Sitting { rounds, points } = self.tab.read_value().sitting;
            self.set_sitting(Sitting {
                rounds: rounds.saturating_add(1),
                points: points.saturating_add(record.round.score()),
            });
            if !std::mem::replace(&mut self.tab.write_value().has_asked_to_persist, true) {
                Local.ask_to_persist();
            }
        }
    }

    pub fn end_sitting(self) -> Sitting {
        let sitting = self.tab.read_value().sitting;
        self.set_sitting(Sitting::default());
        sitting
    }

    fn set_sitting(self, sitting: Sitting) {
        self.tab.write_value().sitting = sitting;
        session::set(Sitting::NAME, &format!("{}|{}", sitting.rounds, sitting.points));
    }
}
