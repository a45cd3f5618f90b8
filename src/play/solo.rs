//! The game that the page opens on: one player, and words from the shipped packs.

use crate::game::Language;
use crate::records::preferences::{Preference, Preferences};
use crate::records::record::{Mode, Record};
use crate::records::unfinished;
use crate::words::packs::Pack;

use super::device::{Device, Pending};
use super::mode::{Dealt, Failure, GameMode, NoRound};
use super::{pack_words, saving, tab};

#[derive(Default)]
pub struct Solo {
    /// The address of a pack that is already here, for the first word to come from.
    pub first_pack: String,
}

async fn deal(device: &dyn Device, first_pack: &str) -> Result<Record, NoRound> {
    let round = pack_words::deal(device, Mode::Solo, &device.player(), first_pack).await;
    round.map_err(NoRound::Failed)
}

/// Fetches the rest of a language's chosen themes, so that they too are there offline. The service
/// worker sees to English itself.
pub async fn stock_up(device: &dyn Device) {
    let choice = Preferences::load(device.storage());
    if choice.language != Language::English {
        for pack in Pack::chosen(choice.language, &choice.pack) {
            // Whatever fails now is reported when it is needed.
            let _ = device.fetch(&pack.url()).await;
        }
    }
}

/// Makes a pack the one to play from now, or from the next round if this one has begun.
pub fn choose_pack(device: &dyn Device, pack: &Pack) {
    Preference::Language.set(device.storage(), pack.language().code());
    Preference::Pack.set(device.storage(), pack.id);
    for record in unfinished::solo(device.storage(), &device.player()) {
        if !record.round.is_begun() {
            saving::discard(device, &record);
        }
    }
}

impl GameMode for Solo {
    fn arrive<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        Box::pin(async move {
            match tab::resume(device, unfinished::solo(device.storage(), &device.player())) {
                Some(record) => Ok(record),
                None => deal(device, &self.first_pack).await,
            }
        })
    }

    fn next<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        Box::pin(deal(device, ""))
    }

    fn check_next<'a>(&'a self, device: &'a dyn Device) -> Pending<'a, Result<(), Failure>> {
        Box::pin(pack_words::check(device))
    }
}
