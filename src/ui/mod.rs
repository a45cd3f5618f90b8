//! The Leptos app. Its signals are in `state`, and the rest draws them.

// `t!("key", name = value)` gives a message from the catalogue. See `src/build/messages.rs`.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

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

use crate::browser::{fetch, intl, page};

/// What the loader gathered while the wasm was on its way.
pub struct Handover {
    /// The codes of the two languages.
    pub interface: String,
    pub words: String,
    pub catalogue: wasm_bindgen::JsValue,
    /// The letters pressed on the still board.
    pub typed: String,
    /// Both are empty if no pack was fetched.
    pub pack_url: String,
    pub pack_text: String,
}

/// Replaces the page's still board with the live one.
pub fn start(handover: Handover) {
    let Handover { interface, words, catalogue, typed, pack_url, pack_text } = handover;
    page::log_panics();
    intl::set_catalogue(catalogue);
    intl::set_language(&interface);
    state::app::begin_in(&words);
    fetch::remember(&pack_url, &pack_text);
    page::remove_shell();
    let arrival = state::app::Arrival { typed, first_pack: pack_url, ending: None };
    mount_to_body(move || view! { <app::App arrival /> });
}
