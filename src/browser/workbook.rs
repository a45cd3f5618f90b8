//! The page's end of the worker that writes workbooks.

use js_sys::Uint8Array;
use wasm_bindgen::JsCast;

use crate::school::class::spreadsheet::Spreadsheet;

use super::{files, worker};

const MEDIA_TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// Gives `None` if the worker could not be fetched.
pub async fn download(name: &str, table: &Spreadsheet) -> Option<()> {
    let (request, worker) =
        (serde_json::to_string(table).ok()?, worker::start("sheet-writer.js").ok()?);
    let reply = worker::exchange(&worker, &request.into()).await;
    worker.terminate();
    files::download(
        &format!("{name}.xlsx"),
        MEDIA_TYPE,
        &reply.ok()?.dyn_into::<Uint8Array>().ok()?.to_vec(),
    );
    Some(())
}
