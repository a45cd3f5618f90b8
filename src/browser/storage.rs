//! `localStorage` and `sessionStorage`, each with memory behind it for whatever it refuses.

use std::cell::RefCell;
use std::collections::HashMap;

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use gloo_utils::window;
use js_sys::Object;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use crate::records::storage::{Area, CACHE, NoRoom, Storage};

use super::features::{has, navigator_has};
use super::site;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
}

struct Backing {
    /// `None` if storage is blocked.
    disk: Option<web_sys::Storage>,
    unsaved: HashMap<String, String>,
}

thread_local! {
    static PREFIX: String = site::storage_prefix();
    // `gloo-storage` throws when storage is blocked, so ask the window first.
    static BACKINGS: RefCell<[Backing; 2]> = RefCell::new([
        matches!(window().local_storage(), Ok(Some(_))).then(LocalStorage::raw),
        matches!(window().session_storage(), Ok(Some(_))).then(SessionStorage::raw),
    ].map(|disk| Backing { disk, unsaved: HashMap::new() }));
}

fn on_disk(key: &str) -> String {
    PREFIX.with(|prefix| [prefix, key].concat())
}

/// The game's name for a key on disk, unless that is another site's.
pub fn own_key(mut on_disk: String) -> Option<String> {
    PREFIX.with(|prefix| on_disk.starts_with(prefix).then(|| on_disk.split_off(prefix.len())))
}

/// Tries `write`, and if it fails drops the cache and tries again.
fn with_room(disk: &web_sys::Storage, write: impl Fn() -> bool) -> Result<(), NoRoom> {
    (write() || (disk.remove_item(&on_disk(CACHE)).is_ok() && write())).then_some(()).ok_or(NoRoom)
}

impl Area {
    fn with<T>(self, work: impl FnOnce(&mut Backing) -> T) -> T {
        BACKINGS.with_borrow_mut(|backings| work(&mut backings[self as usize]))
    }

    /// Tries again to write what is held in memory, in case room has been made, and says what
    /// stands in the way if some is still there.
    pub fn flush(self) -> Option<Trouble> {
        self.with(|Backing { disk, unsaved }| {
            let Some(disk) = disk else { return Some(Trouble::Blocked) };
            unsaved.retain(|key, value| {
                with_room(disk, || disk.set_item(&on_disk(key), value).is_ok()).is_err()
            });
            (!unsaved.is_empty()).then_some(Trouble::Full)
        })
    }
}

impl Storage for Area {
    fn get(&self, key: &str) -> Option<String> {
        self.with(|it| {
            it.unsaved
                .get(key)
                .cloned()
                .or_else(|| it.disk.as_ref()?.get_item(&on_disk(key)).ok()?)
        })
    }

    fn keys(&self) -> Vec<String> {
        self.with(|Backing { disk, unsaved }| {
            let keys = disk.as_ref().map(|disk| Object::keys(disk.unchecked_ref::<Object>()));
            keys.iter()
                .flat_map(|keys| keys.iter())
                .filter_map(|it| own_key(it.as_string()?))
                .filter(|key| !unsaved.contains_key(key))
                .chain(unsaved.keys().cloned())
                .collect()
        })
    }

    fn set(&self, key: &str, value: &str) {
        if self.try_set(key, value).is_err() {
            self.with(|it| it.unsaved.insert(key.to_owned(), value.to_owned()));
        }
    }

    fn try_set(&self, key: &str, value: &str) -> Result<(), NoRoom> {
        self.with(|Backing { disk, unsaved }| {
            match disk {
                Some(disk) => {
                    with_room(disk, || disk.set_item(&on_disk(key), value).is_ok())?;
                    unsaved.remove(key);
                }
                // Memory is all there is, and the notice says so.
                None => drop(unsaved.insert(key.to_owned(), value.to_owned())),
            }
            Ok(())
        })
    }

    fn remove(&self, key: &str) {
        self.with(|Backing { disk, unsaved }| {
            unsaved.remove(key);
            disk.as_ref().map(|disk| disk.remove_item(&on_disk(key)))
        });
    }

    fn area(&self) -> Area {
        *self
    }
}

/// Serde values go through `gloo-storage`, unless they are held in memory.
impl dyn Storage + '_ {
    pub fn load<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let is_on_disk = self.area().with(|it| it.disk.is_some() && !it.unsaved.contains_key(key));
        match self.area() {
            _ if !is_on_disk => serde_json::from_str(&self.get(key)?).ok(),
            Area::Local => LocalStorage::get(on_disk(key)).ok(),
            Area::Session => SessionStorage::get(on_disk(key)).ok(),
        }
    }

    pub fn try_save(&self, key: &str, value: &impl Serialize) -> Result<(), NoRoom> {
        let Some(disk) = self.area().with(|it| it.disk.clone()) else {
            return self.try_set(key, &serde_json::to_string(value).or(Err(NoRoom))?);
        };
        with_room(&disk, || match self.area() {
            Area::Local => LocalStorage::set(on_disk(key), value).is_ok(),
            Area::Session => SessionStorage::set(on_disk(key), value).is_ok(),
        })?;
        self.area().with(|it| it.unsaved.remove(key));
        Ok(())
    }
}

/// Asks the browser not to evict our data, and gives whether it has agreed.
pub async fn ask_to_persist() -> bool {
    let manager = (navigator_has("storage") && Area::Local.with(|it| it.disk.is_some()))
        .then(|| window().navigator().storage());
    match manager.filter(|it| has(it, "persist")).and_then(|it| it.persist().ok()) {
        Some(answer) => JsFuture::from(answer).await.is_ok_and(|it| it.is_truthy()),
        None => false,
    }
}
