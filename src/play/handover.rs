//! How the app takes in the round that an [opening](super::opening) played.

use crate::records::record::Record;
use crate::records::record::mode::Mode;
use crate::records::storage::{Prefix, fields, ids};

use super::board::announcement::Announcement;
use super::device::Device;
use super::modes::challenge;
use super::{pack_words, saving};

/// The loader keeps a line here for each opening's note, until an app takes it in.
const NOTES: &str = "hangman.opening";

/// An opening's round, now in its player's record, and the last thing said of it.
#[derive(Clone)]
pub struct Handover {
    pub record: Record,
    pub last_said: Announcement,
}

/// Takes in the rounds of every opening that no app has come to, and gives the one of `own_note`.
pub fn take_in(device: &dyn Device, own_note: &str) -> Option<Handover> {
    let handover = adopt(device, own_note);
    for note in device.storage().get(NOTES).unwrap_or_default().lines() {
        adopt(device, note);
    }
    device.storage().remove(NOTES);
    handover
}

/// It may be repeated, since another tab's app may have taken the round in part-way through.
fn adopt(device: &dyn Device, note: &str) -> Option<Handover> {
    let [id, line, shown, spoken] = fields::split(note)?;
    let mut record = Record::decode(&id, &line)?;
    record.player = first_player(device);
    record.id =
        if record.mode == Mode::Solo { id } else { challenge::round_id(&record.player, &record) };
    match saving::stored(device, &record) {
        Some(stored) if stored.is_finished() => {}
        // That tab has played it further, or otherwise. An ending that was seen here still stands.
        Some(stored)
            if !record.is_finished() && !record.round.turns().starts_with(stored.round.turns()) => {
        }
        Some(stored) => saving::save(device, &Record { player: stored.player, ..record.clone() }),
        // As in the app, a word that is played once only is saved at its first move.
        None if record.mode != Mode::Solo && record.round.turns().is_empty() => {}
        None => {
            record
                .pack()
                .inspect(|it| pack_words::note_dealt(device, it, record.round.secret().text()));
            saving::save(device, &record);
        }
    }
    let stored = saving::stored(device, &record).unwrap_or_else(|| record.clone());
    let last_said = (stored.round == record.round).then_some(Announcement { shown, spoken });
    Some(Handover { record: stored, last_said: last_said.unwrap_or_default() })
}

/// An opening is played before anyone is added, so its round is theirs whoever is playing by now.
fn first_player(device: &dyn Device) -> String {
    let key = Prefix::Setting.key("first-player");
    device.storage().get(&key).filter(|id| ids::is_valid_player(id)).unwrap_or_else(|| {
        let player = device.player();
        device.storage().set(&key, &player);
        player
    })
}
