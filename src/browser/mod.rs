//! Thin wrappers over the browser's APIs. None of them throws or panics.

pub mod clock;
pub mod fetch;
pub mod files;
pub mod location;
pub mod page;
pub mod random;
pub mod share;
pub mod solver;
pub mod storage;

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// Whether `navigator` has an API that some browsers, and all insecure pages, lack.
fn navigator_has(name: &str) -> bool {
    has(&window().navigator(), name)
}

fn has(object: &JsValue, name: &str) -> bool {
    js_sys::Reflect::get(object, &name.into()).is_ok_and(|value| value.is_truthy())
}
