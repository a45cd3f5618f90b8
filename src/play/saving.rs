//! A round's way through storage, from its first move to the history.

use crate::game::Move;
use crate::records::record::Record;
use crate::records::{rounds, unfinished};

use super::device::Device;
use super::{sitting, tab};

pub fn save(device: &dyn Device, record: &Record) {
    if !record.is_finished() {
        unfinished::save(device.storage(), record);
        return tab::claim(device, record);
    }
    // The result goes first, so that a crash between the two writes loses nothing.
    rounds::save(device.storage(), record);
    discard(device, record);
    if record.mode.is_personal() {
        sitting::add(device, record);
    }
}

pub fn discard(device: &dyn Device, record: &Record) {
    unfinished::remove(device.storage(), record);
    tab::release(device, record);
}

/// Clears an unfinished round away. One that has begun counts as lost.
pub fn abandon(device: &dyn Device, mut record: Record) {
    if !record.round.is_begun() {
        return discard(device, &record);
    }
    record.round.play(Move::GiveUp);
    record.time = device.now();
    save(device, &record);
}

/// `record` as it now stands in storage, where another tab may have played it further.
pub fn stored(device: &dyn Device, record: &Record) -> Option<Record> {
    let storage = device.storage();
    rounds::find(storage, &record.id).or_else(|| unfinished::stored(storage, record))
}
