//! Drawing a word from the shipped packs, fetching no more of them than it takes.

use std::cell::RefCell;
use std::rc::Rc;

use rand::seq::SliceRandom;

use crate::browser::fetch;
use crate::browser::random::rng;
use crate::browser::storage::Local;
use crate::game::Language;
use crate::records::preferences::Preferences;
use crate::records::storage::{Shelf, Storage};
use crate::words::list::Entry;
use crate::words::packs::Pack;
use crate::words::seen::Seen;
use crate::words::shipped;

use super::store::Store;

type Entries = Rc<[Entry]>;

thread_local! {
    static LOADED: RefCell<Vec<(&'static Pack, Entries)>> = const { RefCell::new(Vec::new()) };
    static OFFERED: RefCell<Option<(String, String)>> = const { RefCell::new(None) };
}

/// Takes a pack that was fetched alongside the app, for the first word to come from.
pub fn offer(url: String, text: String) {
    OFFERED.set(Some((url, text)));
}

fn keep(pack: &'static Pack, text: &str, language: Language) -> Option<Entries> {
    let entries: Entries =
        Some(shipped::entries(text, language)).filter(|it| !it.is_empty())?.into();
    LOADED.with_borrow_mut(|packs| packs.push((pack, entries.clone())));
    Some(entries)
}

/// The chosen packs in random order, but for the one on offer, which goes first.
fn shuffled_packs(choice: &Preferences) -> Vec<&'static Pack> {
    let mut packs = Pack::chosen(choice.language, &choice.pack);
    packs.shuffle(&mut rng());
    if let Some((url, text)) = OFFERED.take()
        && let Some(index) = packs.iter().position(|pack| pack.url() == url)
    {
        keep(packs[index], &text, choice.language);
        packs.swap(0, index);
    }
    packs
}

async fn load(pack: &'static Pack, language: Language) -> Option<Entries> {
    let loaded = LOADED.with_borrow(|packs| packs.iter().find(|(it, _)| *it == pack).cloned());
    if let Some((_, entries)) = loaded {
        return Some(entries);
    }
    keep(pack, &fetch::text(&pack.url()).await?, language)
}

fn seen(pack: &Pack) -> Seen {
    Seen(Local.get(&Shelf::Seen.key(&pack.name())).unwrap_or_default())
}

/// A word that has not come up since the chosen packs were last used up, or `None` if none of
/// them could be fetched.
pub async fn draw(store: Store, choice: &Preferences) -> Option<(&'static Pack, Entry)> {
    let remember = |pack: &Pack, seen: Seen| {
        store.write(|storage| storage.set(&Shelf::Seen.key(&pack.name()), &seen.0));
    };
    let draw_from = |pack: &'static Pack, entries: &[&Entry]| {
        let mut seen = seen(pack);
        let entry = seen.pick(entries, &mut rng())?.clone();
        seen.add(entry.secret.text());
        remember(pack, seen);
        Some((pack, entry))
    };

    let mut used_up = Vec::new();
    for pack in shuffled_packs(choice) {
        if let Some(entries) = load(pack, choice.language).await {
            if let drawn @ Some(_) = draw_from(pack, &choice.difficulty.select(&entries)) {
                return drawn;
            }
            used_up.push((pack, entries));
        }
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

/// Fetches the rest of a language's chosen themes, so that they too are there offline. The service
/// worker sees to English itself.
pub async fn stock_up(choice: &Preferences) {
    if choice.language != Language::English {
        for pack in Pack::chosen(choice.language, &choice.pack) {
            load(pack, choice.language).await;
        }
    }
}
