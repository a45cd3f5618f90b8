//! A word that the teacher types on the spot. It scores in the match, and is extra to its length.

use crate::play::device::Device;
use crate::play::saving;
use crate::play::word_list::WordList;
use crate::records::preferences::Preferences;
use crate::records::record::TEAMS;
use crate::records::record::details::Detail;
use crate::records::record::mode::Mode;
use crate::words::entry::Entry;

use super::matches::{abandon_rounds, current};
use super::turns::with_turn;

/// Puts it on the board of the match on `list`, or on the packs. A word that has begun is given up.
pub fn set_word(device: &dyn Device, list: Option<&str>, entry: &Entry) {
    let storage = device.storage();
    let played = current(storage, list);
    abandon_rounds(device);
    let options = list.and_then(|id| WordList::saved(storage, id)?.options);
    let rules = options.map_or_else(|| Preferences::load(storage).rules, |it| it.rules);
    let mut record = device.new_round(Mode::Teams, TEAMS, entry, rules).with(Detail::Typed, "yes");
    if let Some(list) = list {
        record.details.set(Detail::List, list);
    }
    saving::save(device, &with_turn(storage, record.in_match(&played.id)));
}
