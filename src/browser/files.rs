//! Files that the player chooses or downloads.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, HtmlInputElement, Url};

pub struct ChosenFile(web_sys::File);

impl ChosenFile {
    /// Empties the input, so that choosing the same file again is noticed.
    pub fn take(input: &HtmlInputElement) -> Option<Self> {
        let file = input.files()?.get(0)?;
        input.set_value("");
        Some(Self(file))
    }

    pub fn name(&self) -> String {
        self.0.name()
    }

    /// Reads one byte past `limit` at most: enough to tell that a huge file is too large.
    pub async fn bytes(&self, limit: usize) -> Option<Vec<u8>> {
        let start = self.0.slice_with_f64_and_f64(0.0, (limit + 1) as f64).ok()?;
        let buffer = JsFuture::from(start.array_buffer()).await.ok()?;
        Some(Uint8Array::new(&buffer).to_vec())
    }
}

pub fn download(name: &str, media_type: &str, text: &str) {
    if let Err(error) = try_download(name, media_type, text) {
        web_sys::console::error_1(&error);
    }
}

fn try_download(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Safari reads the blob only after the player has agreed to the download.
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
    Ok(())
}
