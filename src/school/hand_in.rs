//! The pupil's side of handing in: a name, a link, and making way for the next pupil.

use crate::links::result;
use crate::lists::options::Activity;
use crate::play::device::Device;
use crate::play::modes::list::ListGame;
use crate::play::players;
use crate::play::word_list::{ListMode, WordList};
use crate::records::players as profiles;
use crate::records::players::names::{self, NameError};
use crate::records::preferences::{Preference, Preferences};
use crate::records::results::{MAX_ANSWERS, PupilResult, WordResult};
use crate::records::storage::Prefix;
use crate::words::entry::Entry;

use super::spelling::Spelling;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HandInError {
    #[error(transparent)]
    Name(NameError),
    #[error("the result is too long for a link")]
    TooLong,
}

/// The payload of a result link. The same work under the same name always gives the same one.
pub fn payload(work: &PupilResult, typed_name: &str) -> Result<String, HandInError> {
    // A pupil is no player, so no name is reserved.
    let pupil = names::checked(typed_name, "").map_err(HandInError::Name)?;
    result::encode(&PupilResult { pupil, ..work.clone() }).ok_or(HandInError::TooLong)
}

/// Whether a pupil who got every word a little wrong could still hand the list in.
pub fn is_possible(entries: &[Entry], activity: Activity) -> bool {
    let answer = |entry: &Entry| {
        let word = entry.secret.text().to_owned();
        let typed = match activity {
            Activity::Spelling => word.chars().skip(1).chain(word.chars().take(1)).collect(),
            Activity::Hangman => String::new(),
        };
        WordResult { word, is_right: false, typed }
    };
    let answers = entries.iter().take(MAX_ANSWERS + 1).map(answer).collect();
    result::encode(&PupilResult { answers, ..PupilResult::default() }).is_some()
}

/// Notes the name that `work` is handed in under, if a link can be made with it.
pub fn sign(
    device: &dyn Device,
    list: &WordList,
    work: &PupilResult,
    typed_name: &str,
) -> Result<(), HandInError> {
    payload(work, typed_name)?;
    let signature = format!("{} {}", work.time, typed_name.trim());
    device.storage().set(&signature_key(device, list, work.activity), &signature);
    Ok(())
}

/// The name that this very work was handed in under.
pub fn signed_by(device: &dyn Device, list: &WordList, work: &PupilResult) -> Option<String> {
    let signature = device.storage().get(&signature_key(device, list, work.activity))?;
    signature.strip_prefix(&format!("{} ", work.time)).map(str::to_owned)
}

fn signature_key(device: &dyn Device, list: &WordList, activity: Activity) -> String {
    Prefix::HandedIn.key(&[&device.player(), activity.id(), &list.id].join("."))
}

/// Whether starting `activity` again would lose work that has not been handed in.
pub fn is_at_stake(device: &dyn Device, list: &WordList, activity: Activity) -> bool {
    let is_signed = |work| signed_by(device, list, &work).is_some();
    match activity {
        Activity::Spelling => {
            let spelling = Spelling(list.clone());
            let is_begun = spelling.question(device).is_none_or(|question| question.turn > 0);
            is_begun && !spelling.result(device).is_some_and(is_signed)
        }
        Activity::Hangman => {
            let game = ListGame(list.clone());
            let is_begun = game.progress(device, None).unplayed.len() < list.entries.len();
            is_begun && !is_signed(game.result(device))
        }
    }
}

/// The next pupil hears the words, and plays as the guest so as to join no named player's record.
pub fn next_pupil(device: &dyn Device, list: &WordList) {
    let storage = device.storage();
    if !profiles::current_name(storage).is_empty() {
        players::switch_to(device, "");
    }
    if Preferences::load(storage).is_muted {
        Preference::Sound.set(storage, "");
    }
    Spelling(list.clone()).start_again(device);
    ListGame(list.clone()).start_afresh(device);
}
