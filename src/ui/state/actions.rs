//! What screens ask of the app that takes more than one call to `play`.

use leptos::prelude::*;

use crate::browser::device::Browser;
use crate::browser::{intl, other_tabs};
use crate::links::challenge::Challenge;
use crate::lists::list::List;
use crate::play::modes::{challenge, daily, two_player};
use crate::play::secret_form::{FormError, Pairing, SecretForm};
use crate::records::lists;
use crate::words::entry::Entry;

use super::app::AppState;

impl AppState {
    pub fn challenge_from_form(
        self,
        form: &SecretForm,
        is_signed: bool,
    ) -> Result<Challenge, FormError> {
        let mut form = form.clone();
        // The form starts with a friend setting the word, but whoever makes a link is its sender.
        if form.pairing.setter == t!("two-player.friend") {
            form.pairing.setter = self.player_name();
        }
        self.read(|device| challenge::from_form(device, &form, &t!("app.guest"), is_signed))
    }

    /// The streak that today's word would add to, or `None` once that has been played.
    pub fn streak_at_stake(self) -> Option<usize> {
        self.history_changed.track();
        self.player_name();
        daily::streak_at_stake(&Browser)
    }

    /// Each term's.
    pub fn saved_lists(self) -> Vec<Vec<List>> {
        lists::by_term(self.load(lists::all), intl::compare)
    }

    pub async fn would_new_secret_forfeit(self) -> bool {
        let on_show = other_tabs::rounds_on_show().await;
        self.read(|device| two_player::would_forfeit(device, &on_show))
    }

    pub async fn set_secret(self, entry: &Entry, pairing: &Pairing) {
        let on_show = other_tabs::rounds_on_show().await;
        self.write(|device| two_player::start(device, entry, pairing, &on_show));
    }
}
