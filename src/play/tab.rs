//! What one tab remembers across a reload: which rounds are its own, and where it played the last.

use crate::links::route::Route;
use crate::records::record::Record;
use crate::records::storage::{Prefix, fields};

use super::device::Device;

const LAST_GAME: &str = "last-game";

pub(crate) fn claim(device: &dyn Device, record: &Record) {
    device.tab_storage().set(&Prefix::Unfinished.key(&record.id), "");
}

pub(crate) fn release(device: &dyn Device, record: &Record) {
    device.tab_storage().remove(&Prefix::Unfinished.key(&record.id));
}

pub(crate) fn has_claimed(device: &dyn Device, record: &Record) -> bool {
    device.tab_storage().get(&Prefix::Unfinished.key(&record.id)).is_some()
}

/// The round to resume: this tab's own, or else the latest that has begun, or else any.
pub(crate) fn resume(device: &dyn Device, unfinished: Vec<Record>) -> Option<Record> {
    let rank = |it: &Record| (has_claimed(device, it), it.round.is_begun(), it.time);
    unfinished.into_iter().max_by_key(rank)
}

pub fn note_ending(device: &dyn Device, round_id: &str, route: &Route) {
    let line = fields::join(&[round_id, &route.fragment()]);
    device.tab_storage().set(&Prefix::Setting.key(LAST_GAME), &line);
}

/// The screen that a round ended on, if it is the last that this tab showed.
pub fn screen_of_ending(device: &dyn Device, round_id: &str) -> Option<Route> {
    let line = device.tab_storage().get(&Prefix::Setting.key(LAST_GAME))?;
    let [id, fragment] = fields::split(&line)?;
    (id == round_id).then(|| Route::parse(&fragment))
}
