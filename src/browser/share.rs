//! Passing text on: by the share sheet, or else the clipboard.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::features::navigator_has;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    /// The share sheet opened, whatever the player then did.
    BySheet,
    Copied,
    /// The player will have to select the text.
    NotAtAll,
}

pub fn has_sheet() -> bool {
    navigator_has("share")
}

pub async fn share(text: &str) -> Shared {
    if has_sheet() {
        let data = ShareData::new();
        data.set_text(text);
        let result = JsFuture::from(window().navigator().share_with_data(&data)).await;
        let was_dismissed = |error| {
            js_sys::Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError")
        };
        if result.err().is_none_or(was_dismissed) {
            return Shared::BySheet;
        }
    }
    copy(text).await
}

pub async fn copy(text: &str) -> Shared {
    let is_copied = navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok();
    if is_copied { Shared::Copied } else { Shared::NotAtAll }
}
