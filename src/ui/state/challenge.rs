//! Words sent and received as links.

use crate::links::challenge::Challenge;
use crate::play::challenge::{self, ReceivedChallenge};
use crate::play::secret_form::{FormError, SecretForm};
use crate::records::record::Record;

use super::app::AppState;

impl AppState {
    pub fn challenge_from_round(self, record: &Record, is_signed: bool) -> Challenge {
        self.read(|device| challenge::from_round(device, record, is_signed))
    }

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

    pub fn note_round_shared(self, record: &Record) {
        self.write(|device| challenge::note_shared(device, record));
    }

    pub fn note_challenge_set(self, set: &Challenge) {
        self.write(|device| challenge::note_set(device, set));
    }

    pub fn receive_challenge(self, received: Challenge) -> ReceivedChallenge {
        self.read(|device| ReceivedChallenge::new(device, received))
    }
}
