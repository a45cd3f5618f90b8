//! Adding, renaming and switching players.

use crate::records::backup::merge::PossibleMatch;
use crate::records::players::names::{self, NameError};
use crate::records::players::roster::Roster;
use crate::records::players::{self, Profile};
use crate::records::record::Record;
use crate::records::record::mode::Mode;
use crate::records::storage::ids;
use crate::records::support::Support;
use crate::records::{deletion, unfinished};

use super::device::Device;

/// The new player becomes the current one. `guest` is what the interface calls the guest.
pub fn add(device: &dyn Device, typed: &str, guest: &str) -> Result<(), NameError> {
    let name = names::checked(typed, guest)?;
    if !Roster::load(device.storage()).ids_of(&name).is_empty() {
        return Err(NameError::Taken);
    }
    switch_to(device, &name);
    Ok(())
}

pub fn switch_to(device: &dyn Device, name: &str) {
    let storage = device.storage();
    players::switch_to(storage, &Roster::load(storage).id_for(storage, name, &mut device.random()));
}

/// Refuses another player's name, which only [`join`] takes.
pub fn rename(device: &dyn Device, old: &str, typed: &str, guest: &str) -> Result<(), NameError> {
    let name = names::checked(typed, guest)?;
    if !names::is_same(old, &name) && !Roster::load(device.storage()).ids_of(&name).is_empty() {
        return Err(NameError::Taken);
    }
    give_name(device, old, &name);
    Ok(())
}

/// Makes two players one for good, under the name of the second.
pub fn join(device: &dyn Device, old: &str, typed: &str, guest: &str) -> Result<(), NameError> {
    let name = names::checked(typed, guest)?;
    let roster = Roster::load(device.storage());
    let as_they_spell_it = roster.names().into_iter().find(|it| names::is_same(it, &name));
    give_name(device, old, as_they_spell_it.unwrap_or(&name));
    Ok(())
}

/// For two who an import has kept apart, and who are one person.
pub fn join_imported(device: &dyn Device, pair: &PossibleMatch) {
    let (old, name) = pair.names(device.storage());
    give_name(device, &old, &name);
}

fn give_name(device: &dyn Device, old: &str, name: &str) {
    let storage = device.storage();
    let is_current_guest = old.is_empty() && players::current_name(storage).is_empty();
    // A damaged profile is left as it is, and the guest moves to a new one.
    if is_current_guest && Profile::load(storage, &device.player()).is_none() {
        players::switch_to(storage, &ids::random(ids::PLAYER_LENGTH, &mut device.random()));
        device.player();
    }
    Roster::load(storage).rename(storage, old, name, device.now());
}

pub fn delete(device: &dyn Device, name: &str) {
    deletion::delete_player(device.storage(), name);
}

/// Every id that the current player has, the one in use first.
pub fn current_ids(device: &dyn Device) -> Vec<String> {
    players::current_ids(device.storage())
}

/// The current player's unfinished rounds in one mode.
pub(crate) fn unfinished_in(device: &dyn Device, mode: Mode) -> Vec<Record> {
    let (storage, player) = (device.storage(), device.player());
    let mut rounds = unfinished::all(storage);
    rounds.retain(|it| it.mode == mode && players::is_same(storage, &it.player, &player));
    rounds
}

/// Saves it under each of the current player's ids, any of which they may next play under.
pub fn set_support(device: &dyn Device, support: &Support) {
    device.player();
    current_ids(device).iter().for_each(|id| support.save(device.storage(), id));
}
