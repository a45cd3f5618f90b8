//! The page's end of the solver's web worker, which is started on first use.

use std::cell::RefCell;

use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::Worker;

use crate::game::Language;
use crate::solver::protocol::{Answer, Request, dictionary_urls};

use super::{location, worker};

thread_local! {
    /// With the language of the dictionary that it holds.
    static WORKER: RefCell<Option<(Worker, Language)>> = const { RefCell::new(None) };
}

/// Gives `None` if the worker or its dictionary failed or hung. The next request then starts afresh.
pub async fn ask(language: Language, request: Request) -> Option<Answer> {
    let worker = worker_for(language).ok()?;
    let reply = worker::exchange(&worker, &serde_json::to_string(&request).ok()?.into()).await;
    let answer = reply.ok().and_then(|reply| serde_json::from_str(&reply.as_string()?).ok());
    if answer.is_none() {
        worker.terminate();
        WORKER.with_borrow_mut(|current| current.take_if(|current| current.0 == worker));
    }
    answer
}

fn worker_for(language: Language) -> Result<Worker, JsValue> {
    let worker = match WORKER.with_borrow(Clone::clone) {
        Some((worker, held)) if held == language => return Ok(worker),
        Some((worker, _)) => worker,
        None => worker::start("solver.js")?,
    };
    let urls = dictionary_urls(language).into_iter().map(|url| location::beside_page(&url));
    let mut message = Array::of1(&language.code().into());
    message.extend(urls.map(JsValue::from));
    worker.post_message(&message)?;
    WORKER.set(Some((worker.clone(), language)));
    Ok(worker)
}
