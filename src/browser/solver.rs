//! The page's end of the solver's web worker, which is started on first use.

use std::cell::RefCell;

use js_sys::{Array, Promise};
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageChannel, Worker, WorkerOptions, WorkerType};

use crate::solver::protocol::{Answer, Request, dictionary_urls};

use super::fetch::PATIENCE_MILLISECONDS;
use super::{location, page};

thread_local!(static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) });

/// Gives `None` if the worker or its dictionary failed or hung. The next request then starts afresh.
pub async fn ask(request: Request) -> Option<Answer> {
    let worker = WORKER.with_borrow(Clone::clone).or_else(|| start().ok())?;
    let reply = exchange(&worker, &serde_json::to_string(&request).ok()?).await;
    let answer = reply.ok().and_then(|reply| serde_json::from_str(&reply.as_string()?).ok());
    if answer.is_none() {
        worker.terminate();
        WORKER.with_borrow_mut(|current| current.take_if(|current| *current == worker));
    }
    answer
}

fn start() -> Result<Worker, JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&(page::app_folder() + "solver.js"), &options)?;
    let urls = dictionary_urls().into_iter().map(|url| JsValue::from(location::beside_page(&url)));
    worker.post_message(&urls.collect::<Array>())?;
    WORKER.set(Some(worker.clone()));
    Ok(worker)
}

/// Each request brings its own port for the reply, so replies cannot be mixed up.
async fn exchange(worker: &Worker, request: &str) -> Result<JsValue, JsValue> {
    let channel = MessageChannel::new()?;
    let mut on_error = None;
    let reply = Promise::new(&mut |resolve, reject| {
        channel.port1().set_onmessage(Some(&resolve));
        let _ = worker.add_event_listener_with_callback("error", &reject);
        let patience = PATIENCE_MILLISECONDS as i32;
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&reject, patience);
        on_error = Some(reject);
    });
    worker.post_message_with_transfer(&request.into(), &Array::of1(&channel.port2()))?;
    let event = JsFuture::from(reply).await;
    channel.port1().close();
    if let Some(listener) = on_error {
        worker.remove_event_listener_with_callback("error", &listener)?;
    }
    js_sys::Reflect::get(&event?, &"data".into())
}
