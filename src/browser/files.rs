//! Files that the player chooses or downloads.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, HtmlAnchorElement, HtmlInputElement, TextDecoder, TextDecoderOptions,
    Url,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    Unreadable,
    TooLarge,
    NotUtf8,
}

#[derive(Clone)]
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

    pub async fn utf8_text(&self, limit: usize) -> Result<String, FileError> {
        if self.0.size() > limit as f64 {
            return Err(FileError::TooLarge);
        }
        let bytes =
            JsFuture::from(self.0.array_buffer()).await.map_err(|_| FileError::Unreadable)?;
        let strict = TextDecoderOptions::new();
        strict.set_fatal(true);
        TextDecoder::new_with_label_and_options("utf-8", &strict)
            .and_then(|decoder| decoder.decode_with_buffer_source(bytes.unchecked_ref()))
            .map_err(|_| FileError::NotUtf8)
    }
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    if let Err(error) = try_download(name, media_type, bytes) {
        web_sys::console::error_1(&error);
    }
}

fn try_download(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = Array::of1(&Uint8Array::from(bytes));
    let url = Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(
        &parts, &options,
    )?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Safari reads the blob only after the player has agreed to the download.
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
    Ok(())
}
