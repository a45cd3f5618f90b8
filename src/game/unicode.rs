//! Unicode's composed and decomposed forms of text.
//!
//! Their tables are far too heavy for the first load, and a browser already has them. So this is
//! the one place where the rules call on it. Both sides follow the same standard.

#[cfg(not(target_arch = "wasm32"))]
use unicode_normalization::UnicodeNormalization;

#[cfg(not(target_arch = "wasm32"))]
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

#[cfg(not(target_arch = "wasm32"))]
pub fn decomposed(text: &str) -> String {
    text.nfd().collect()
}

#[cfg(target_arch = "wasm32")]
pub fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

#[cfg(target_arch = "wasm32")]
pub fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFD").into()
}
