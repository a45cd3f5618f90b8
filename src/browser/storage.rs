//! `localStorage`, with memory behind it for whatever it refuses.

use std::cell::RefCell;

use gloo_storage::{LocalStorage, Storage as _};
use js_sys::Object;
use leptos::prelude::window;
use wasm_bindgen::JsCast;

use crate::records::storage::{NoRoom, Storage};

use super::{has, navigator_has};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
}

thread_local! {
    // `gloo-storage` throws when storage is blocked, so ask the window first.
    static DISK: Option<web_sys::Storage> =
        matches!(window().local_storage(), Ok(Some(_))).then(LocalStorage::raw);
    static UNSAVED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

pub struct Local;

impl Local {
    pub fn trouble(&self) -> Option<Trouble> {
        if is_blocked() {
            Some(Trouble::Blocked)
        } else {
            UNSAVED.with_borrow(|unsaved| (!unsaved.is_empty()).then_some(Trouble::Full))
        }
    }

    /// Tries again to write what is held in memory, in case room has been made.
    pub fn flush(&self) {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|(key, value)| !write(key, value)));
    }

    /// Asks the browser not to evict our data when its disk runs low.
    pub fn ask_to_persist(&self) {
        if navigator_has("storage") && !is_blocked() {
            let manager = window().navigator().storage();
            if has(&manager, "persist") {
                let _ = manager.persist();
            }
        }
    }
}

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        UNSAVED
            .with_borrow(|unsaved| {
                unsaved.iter().find(|(it, _)| it == key).map(|(_, value)| value.clone())
            })
            .or_else(|| DISK.with(|disk| disk.as_ref()?.get_item(key).ok()?))
    }

    fn keys(&self) -> Vec<String> {
        let on_disk = DISK
            .with(|disk| disk.as_ref().map(|disk| Object::keys(disk.unchecked_ref::<Object>())));
        let mut keys: Vec<String> =
            UNSAVED.with_borrow(|it| it.iter().map(|(key, _)| key.clone()).collect());
        let in_memory = keys.len();
        for key in on_disk.iter().flat_map(|array| array.iter()).filter_map(|key| key.as_string()) {
            if !keys[..in_memory].contains(&key) {
                keys.push(key);
            }
        }
        keys
    }

    fn set(&self, key: &str, value: &str) {
        forget(key);
        if !write(key, value) {
            UNSAVED.with_borrow_mut(|unsaved| unsaved.push((key.to_owned(), value.to_owned())));
        }
    }

    fn try_set(&self, key: &str, value: &str) -> Result<(), NoRoom> {
        if is_blocked() {
            // Memory is all there is, and the notice says so.
            self.set(key, value);
        } else if write(key, value) {
            forget(key);
        } else {
            return Err(NoRoom);
        }
        Ok(())
    }

    fn remove(&self, key: &str) {
        forget(key);
        DISK.with(|disk| disk.as_ref().map(|disk| disk.remove_item(key)));
    }
}

fn is_blocked() -> bool {
    DISK.with(Option::is_none)
}

fn write(key: &str, value: &str) -> bool {
    DISK.with(|disk| disk.as_ref().is_some_and(|disk| disk.set_item(key, value).is_ok()))
}

fn forget(key: &str) {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|(it, _)| it != key));
}

/// `sessionStorage`: small things that should survive a reload of this tab and no longer.
pub mod session {
    use super::window;
    use crate::records::storage::Shelf;

    pub fn get(name: &str) -> Option<String> {
        window().session_storage().ok()??.get_item(&Shelf::Setting.key(name)).ok()?
    }

    pub fn set(name: &str, value: &str) {
        if let Ok(Some(storage)) = window().session_storage() {
            let _ = storage.set_item(&Shelf::Setting.key(name), value);
        }
    }
}
