//! The page's end of the file worker. Each file gets a new one, so a damaged file harms no other.

use js_sys::{Array, Uint8Array};

use crate::lists::import::{Format, ListError, Source};

use super::worker;

/// Gives `None` if the worker could not be fetched, or hung.
pub async fn read(format: Format, bytes: &[u8]) -> Option<Result<Source, ListError>> {
    let request =
        Array::of2(&serde_json::to_string(&format).ok()?.into(), &Uint8Array::from(bytes));
    let worker = worker::start("file-reader.js").ok()?;
    let reply = worker::exchange(&worker, &request).await;
    worker.terminate();
    Some(serde_json::from_str(&reply.ok()?.as_string()?).unwrap_or(Err(ListError::DamagedFile)))
}
