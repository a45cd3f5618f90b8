//! Files that the player chooses or downloads.

use std::time::Duration;

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, FileReader, HtmlAnchorElement, HtmlInputElement, TextDecoder,
    TextDecoderOptions, Url,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("the file cannot be read")]
    Unreadable,
    #[error("the file is too large")]
    TooLarge,
    #[error("the file is not UTF-8")]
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

    pub fn is_larger_than(&self, limit: usize) -> bool {
        self.0.size() > limit as f64
    }

    /// Decodes its first `limit` bytes. A byte-order mark overrules `encoding`.
    pub async fn text(&self, limit: usize, encoding: &str) -> Option<String> {
        let start = self.0.slice_with_f64_and_f64(0.0, limit as f64).ok()?;
        let reader = FileReader::new().ok()?;
        let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
        reader.read_as_text_with_label(&start, encoding).ok()?;
        JsFuture::from(ended).await.ok()?;
        reader.result().ok()?.as_string()
    }

    pub async fn utf8_text(&self, limit: usize) -> Result<String, FileError> {
        if self.is_larger_than(limit) {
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
