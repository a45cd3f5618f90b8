//! The page's end of the solver's web worker, which is started on first use.

use std::cell::RefCell;

use js_sys::{Array, Promise};
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageChannel, Worker, WorkerOptions, WorkerType};

use crate::game::Language;
use crate::solver::protocol::{Answer, Request, dictionary_urls};

use super::fetch::PATIENCE_MILLISECONDS;
use super::{location, site};

thread_local! {
    /// With the language of the dictionary that it holds.
    static WORKER: RefCell<Option<(Worker, Language)>> = const { RefCell::new(None) };
}

/// Gives `None` if the worker or its dictionary failed or hung. The next request then starts afresh.
pub async fn ask(language: Language, request: Request) -> Option<Answer> {
    let worker = worker_for(language).ok()?;
    let reply = exchange(&worker, &serde_json::to_string(&request).ok()?).await;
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
        None => start()?,
    };
    let urls = dictionary_urls(language).into_iter().map(|url| location::beside_page(&url));
    let mut message = Array::of1(&language.code().into());
    message.extend(urls.map(JsValue::from));
    worker.post_message(&message)?;
    WORKER.set(Some((worker.clone(), language)));
    Ok(worker)
}

fn start() -> Result<Worker, JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(&(site::app_folder() + "solver.js"), &options)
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
