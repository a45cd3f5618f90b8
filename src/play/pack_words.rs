//! Drawing a word from the shipped packs, fetching no more of them than it takes.

use rand::seq::SliceRandom;

use crate::game::Language;
use crate::records::details::Detail;
use crate::records::preferences::Preferences;
use crate::records::record::{Mode, Record};
use crate::records::storage::Prefix;
use crate::words::list::Entry;
use crate::words::packs::Pack;
use crate::words::seen::Seen;
use crate::words::shipped;

use super::device::{Device, FetchError};
use super::mode::Failure;

/// The chosen packs that can be had, in random order.
struct Packs<'a> {
    device: &'a dyn Device,
    language: Language,
    /// The next is last.
    remaining: Vec<&'static Pack>,
}

impl<'a> Packs<'a> {
    fn chosen(device: &'a dyn Device, choice: &Preferences, first_url: &str) -> Self {
        let mut remaining = Pack::chosen(choice.language, &choice.pack);
        remaining.shuffle(&mut device.random());
        if let Some(index) = remaining.iter().position(|pack| pack.url() == first_url) {
            let first = remaining.remove(index);
            remaining.push(first);
        }
        Self { device, language: choice.language, remaining }
    }

    async fn next(&mut self) -> Option<(&'static Pack, Vec<Entry>)> {
        while let Some(pack) = self.remaining.pop() {
            let entries = match self.device.fetch(&pack.url()).await {
                Ok(text) => shipped::entries(&text, self.language),
                Err(FetchError::Failed) => continue,
                // The others would each take as long to fail.
                Err(FetchError::TimedOut) => return None,
            };
            if !entries.is_empty() {
                return Some((pack, entries));
            }
        }
        None
    }
}

pub async fn check(device: &dyn Device) -> Result<(), Failure> {
    let choice = Preferences::load(device.storage());
    Packs::chosen(device, &choice, "").next().await.map(drop).ok_or(Failure::Words)
}

/// A round under the chosen rules. The pack at `first_url` is tried first, if it is among the chosen.
pub async fn deal(
    device: &dyn Device,
    mode: Mode,
    player: &str,
    first_url: &str,
) -> Result<Record, Failure> {
    let choice = Preferences::load(device.storage());
    let (pack, entry) = draw(device, &choice, first_url).await.ok_or(Failure::Words)?;
    Ok(device.new_round(mode, player, &entry, choice.rules).with(Detail::Pack, pack.id))
}

/// A word that has not come up since the chosen packs were last used up.
async fn draw(
    device: &dyn Device,
    choice: &Preferences,
    first_url: &str,
) -> Option<(&'static Pack, Entry)> {
    let key = |pack: &Pack| Prefix::Seen.key(&pack.name());
    let seen = |pack: &Pack| Seen(device.storage().get(&key(pack)).unwrap_or_default());
    let remember = |pack: &Pack, seen: Seen| device.storage().set(&key(pack), &seen.0);
    let draw_from = |pack: &'static Pack, entries: &[&Entry]| {
        let mut seen = seen(pack);
        let entry = seen.pick(entries, &mut device.random())?.clone();
        seen.add(entry.secret.text());
        remember(pack, seen);
        Some((pack, entry))
    };

    let (mut packs, mut used_up) = (Packs::chosen(device, choice, first_url), Vec::new());
    while let Some((pack, entries)) = packs.next().await {
        if let drawn @ Some(_) = draw_from(pack, &choice.difficulty.select(&entries)) {
            return drawn;
        }
        used_up.push((pack, entries));
    }
    let (first, entries) = used_up.first()?;
    let openers = seen(first).all_but_latest(&choice.difficulty.select(entries));
    for (pack, entries) in &used_up {
        let mut seen = seen(pack);
        seen.forget(&choice.difficulty.select(entries));
        remember(pack, seen);
    }
    draw_from(first, &openers)
}
