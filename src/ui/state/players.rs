//! The players, and their sittings.

use crate::play::players;
use crate::play::sitting::{self, PlayerTotal};
use crate::records::merge::PossibleMatch;
use crate::records::names::NameError;
use crate::records::roster::Roster;
use crate::records::{deletion, players as profiles};

use super::app::AppState;

impl AppState {
    /// Empty for the guest.
    pub fn name_of(self, id: &str) -> String {
        self.read(|device| profiles::name_of(device.storage(), id))
    }

    pub fn switch_player(self, name: &str) {
        self.write(|device| players::switch_to(device, name));
    }

    pub fn add_player(self, typed: &str) -> Result<(), NameError> {
        self.write_history(|device| players::add(device, typed, &t!("app.guest")))
    }

    pub fn rename_player(self, old: &str, typed: &str) -> Result<(), NameError> {
        self.write_history(|device| players::rename(device, old, typed, &t!("app.guest")))
    }

    pub fn join_players(self, old: &str, typed: &str) -> Result<(), NameError> {
        self.write_history(|device| players::join(device, old, typed, &t!("app.guest")))
    }

    pub fn join_imported(self, pair: &PossibleMatch) {
        self.write_history(|device| players::join_imported(device, pair));
    }

    pub fn name_after_joining(self, pair: &PossibleMatch) -> String {
        self.read(|device| pair.names(device.storage()).1)
    }

    pub fn has_player(self, name: &str) -> bool {
        self.read(|device| !Roster::load(device.storage()).ids_of(name).is_empty())
    }

    pub fn delete_player(self, name: &str) {
        self.write_history(|device| deletion::delete_player(device.storage(), name));
    }

    pub fn end_sitting(self) {
        self.write(sitting::end);
    }

    pub fn latest_sitting(self) -> usize {
        self.read(sitting::latest)
    }

    pub fn sitting_totals(self, sitting: usize) -> Vec<PlayerTotal> {
        self.read(|device| sitting::totals(device, sitting))
    }
}
