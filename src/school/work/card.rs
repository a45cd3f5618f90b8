//! A pupil's card, which tells a device who is working.

use crate::links::card::PupilCard;
use crate::play::device::Device;
use crate::records::players::roster::Roster;
use crate::records::players::{self, Profile};
use crate::records::preferences::Preference;
use crate::records::storage::ids;

use super::lookalikes::{self, Lookalike};
use super::{naming, turns};

/// Time enough to scan a list's code next.
const FRESH_MILLISECONDS: u64 = 5 * 60 * 1000;

/// Makes the card's pupil the current player. If they are new here, gives any players who may be them.
pub fn scan(device: &dyn Device, PupilCard { id, name }: &PupilCard) -> Vec<Lookalike> {
    let (storage, roster) = (device.storage(), Roster::load(device.storage()));
    let is_new = roster.profile(id).is_none();
    let own_name = naming::free_name(&roster, name);
    if is_new {
        Profile { id: id.clone(), name: own_name, named_at: device.now() }.save(storage);
    }
    turns::pass_to(device, &players::name_of(storage, id));
    Preference::CardScanned.set(storage, &format!("{} {}", device.player(), device.now()));
    let mut namesakes = lookalikes::namesakes(storage, name, id);
    // Someone who has another card is someone else.
    namesakes.retain(|it| is_new && !roster.ids_of(&it.name).iter().any(|id| ids::is_pupils(id)));
    namesakes
}

/// Whether the current player has just scanned their card. It answers for one list only.
pub fn take_fresh_scan(device: &dyn Device) -> bool {
    let note = Preference::CardScanned.get(device.storage());
    let Some((player, time)) = note.split_once(' ') else { return false };
    Preference::CardScanned.set(device.storage(), "");
    player == device.player()
        && time.parse().is_ok_and(|it| device.now().abs_diff(it) < FRESH_MILLISECONDS)
}
