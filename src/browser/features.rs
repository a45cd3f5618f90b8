//! Asking for an API before using it. Some browsers, and all insecure pages, lack a few.

use gloo_utils::window;
use wasm_bindgen::JsValue;

pub fn navigator_has(name: &str) -> bool {
    has(&window().navigator(), name)
}

pub fn has(object: &JsValue, name: &str) -> bool {
    js_sys::Reflect::get(object, &name.into()).is_ok_and(|value| value.is_truthy())
}
