//! A two-player match between its rounds.

use crate::browser::other_tabs;
use crate::play::secret_form::Pairing;
use crate::play::tally::{self, Tally};
use crate::play::two_player;
use crate::records::record::Record;
use crate::words::list::Entry;

use super::app::AppState;

impl AppState {
    pub fn next_pairing(self) -> Pairing {
        self.read(|device| two_player::next_pairing(device.storage(), &t!("two-player.friend")))
    }

    pub fn tally_between(self, names: [String; 2]) -> Tally {
        self.read(|device| tally::between(device.storage(), names))
    }

    pub fn tally_of(self, record: &Record) -> Tally {
        self.read(|device| tally::of_round(device.storage(), record))
    }

    pub fn has_two_player_round(self) -> bool {
        self.read(|device| !two_player::unfinished_rounds(device.storage()).is_empty())
    }

    pub async fn would_new_secret_forfeit(self) -> bool {
        let on_show = other_tabs::rounds_on_show().await;
        self.read(|device| two_player::would_forfeit(device, &on_show))
    }

    pub async fn set_secret(self, entry: &Entry, pairing: &Pairing) {
        let on_show = other_tabs::rounds_on_show().await;
        self.write(|device| two_player::start(device, entry, pairing, &on_show));
    }

    pub fn discard_secret(self, record: &Record) {
        self.write(|device| two_player::discard(device, record));
    }

    pub fn swap_roles(self, record: &Record) {
        self.write(|device| two_player::swap_roles(device, record));
    }

    pub fn reset_tally(self, pairing: &Pairing) {
        self.write(|device| two_player::reset_tally(device, pairing));
    }
}
