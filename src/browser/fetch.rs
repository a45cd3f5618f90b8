//! Fetching the site's own text files.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// The file at a URL relative to the page, or `None` if it could not be had.
pub async fn text(url: &str) -> Option<String> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(url)).await.ok()?.unchecked_into();
    if !response.ok() {
        return None;
    }
    let text = JsFuture::from(response.text().ok()?).await.ok()?.as_string()?;
    // A hotel's sign-in page, or a server's catch-all, answers 200 with HTML.
    (!text.trim_start().starts_with('<')).then_some(text)
}
