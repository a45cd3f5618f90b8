//! Starting a web worker, and asking it something.

use js_sys::{Array, Promise};
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageChannel, Worker, WorkerOptions, WorkerType};

use super::fetch::PATIENCE_MILLISECONDS;
use super::site;

pub fn start(script: &str) -> Result<Worker, JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(&(site::app_folder() + script), &options)
}

/// Each request brings its own port for the reply, so replies cannot be mixed up.
pub async fn exchange(worker: &Worker, request: &JsValue) -> Result<JsValue, JsValue> {
    let channel = MessageChannel::new()?;
    let mut on_error = None;
    let reply = Promise::new(&mut |resolve, reject| {
        channel.port1().set_onmessage(Some(&resolve));
        let _ = worker.add_event_listener_with_callback("error", &reject);
        let patience = PATIENCE_MILLISECONDS as i32;
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&reject, patience);
        on_error = Some(reject);
    });
    worker.post_message_with_transfer(request, &Array::of1(&channel.port2()))?;
    let event = JsFuture::from(reply).await;
    channel.port1().close();
    if let Some(listener) = on_error {
        worker.remove_event_listener_with_callback("error", &listener)?;
    }
    js_sys::Reflect::get(&event?, &"data".into())
}
