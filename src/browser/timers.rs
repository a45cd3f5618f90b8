//! Pauses.

use std::time::Duration;

use js_sys::{Function, Promise};
use leptos::prelude::set_timeout;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

pub async fn sleep(time: Duration) {
    let mut start = |wake: Function, _| set_timeout(move || drop(wake.call0(&JsValue::NULL)), time);
    let _ = JsFuture::from(Promise::new(&mut start)).await;
}

/// Lets the page paint and take input. Unlike a timer, it is not slowed in a background tab.
pub async fn breathe() {
    let Ok(channel) = MessageChannel::new() else { return };
    let delivery = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    if channel.port2().post_message(&JsValue::NULL).is_ok() {
        let _ = JsFuture::from(delivery).await;
    }
    channel.port1().close();
}
