//! The Leptos app. Its signals are in `state`, and the rest draws them.

mod app;
mod board;
mod lazy;
mod routes;
mod screens;
mod split;
mod state;
mod text;
mod widgets;

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::browser::{intl, page};

/// `interface` and `words` are languages' codes. `note` is the opening's, if it has a round, and
/// `is_on_show` says that the player is still at that round's address.
pub fn start(catalogue: JsValue, interface: &str, words: &str, note: &str, is_on_show: bool) {
    page::log_panics();
    intl::start(catalogue, interface);
    let handover = state::app::begin(words, note).filter(|_| is_on_show);
    let arrival = state::app::Arrival { handover, ending: None };
    mount_to_body(move || view! { <app::App arrival /> });
}
