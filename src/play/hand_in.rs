//! The pupil's side of handing in: a name, a link, and making way for the next pupil.

use crate::links::result;
use crate::records::names::{self, NameError};
use crate::records::players as profiles;
use crate::records::results::PupilResult;

use super::device::Device;
use super::list::ListGame;
use super::players;
use super::spelling::Spelling;
use super::word_list::WordList;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandInError {
    Name(NameError),
    TooLong,
}

/// The payload of a result link. The same work under the same name always gives the same one.
pub fn payload(work: &PupilResult, typed_name: &str) -> Result<String, HandInError> {
    // A pupil is no player, so no name is reserved.
    let pupil = names::checked(typed_name, "").map_err(HandInError::Name)?;
    result::encode(&PupilResult { pupil, ..work.clone() }).ok_or(HandInError::TooLong)
}

/// The next pupil plays as the guest, so that their rounds join no named player's record.
pub fn next_pupil(device: &dyn Device, list: &WordList) {
    if !profiles::current_name(device.storage()).is_empty() {
        players::switch_to(device, "");
    }
    Spelling(list.clone()).start_again(device);
    ListGame(list.clone()).start_afresh(device);
}
