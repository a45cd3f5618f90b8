//! Files that the player chooses or downloads.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, DragEvent, FileList, HtmlAnchorElement, HtmlInputElement, TextDecoder,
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
    pub fn take(input: &HtmlInputElement) -> Vec<Self> {
        let files = Self::all(input.files());
        input.set_value("");
        files
    }

    pub fn dropped(event: &DragEvent) -> Vec<Self> {
        Self::all(event.data_transfer().and_then(|it| it.files()))
    }

    fn all(files: Option<FileList>) -> Vec<Self> {
        files
            .iter()
            .flat_map(|all| (0..all.length()).filter_map(|at| all.get(at)))
            .map(Self)
            .collect()
    }

    pub fn name(&self) -> String {
        self.0.name()
    }

    pub(super) fn blob(&self) -> &Blob {
        &self.0
    }

    pub fn size(&self) -> usize {
        self.0.size() as usize
    }

    /// Its first `limit` bytes.
    pub async fn bytes(&self, limit: usize) -> Option<Vec<u8>> {
        let start = self.0.slice_with_f64_and_f64(0.0, limit as f64).ok()?;
        Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
    }

    pub async fn utf8_text(&self, limit: usize) -> Result<String, FileError> {
        if self.size() > limit {
            return Err(FileError::TooLarge);
        }
        decode(&self.bytes(limit).await.ok_or(FileError::Unreadable)?, "utf-8")
            .ok_or(FileError::NotUtf8)
    }
}

/// Gives `None` if the bytes are not in that encoding.
pub fn decode(bytes: &[u8], encoding: &str) -> Option<String> {
    let strict = TextDecoderOptions::new();
    strict.set_fatal(true);
    TextDecoder::new_with_label_and_options(encoding, &strict)
        .ok()?
        .decode_with_u8_array(bytes)
        .ok()
}

/// Whether what is being dragged is files, rather than text.
pub fn are_dragged(event: &DragEvent) -> bool {
    event.data_transfer().is_some_and(|it| it.types().includes(&"Files".into(), 0))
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
