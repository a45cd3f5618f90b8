//! The Leptos app: signals, components and screens.

mod app;
mod components;
mod dealer;
mod history;
mod lazy;
mod live;
mod route;
mod scope;
mod screens;
mod store;
mod table;
mod text;

use leptos::prelude::*;

use crate::browser::page;

/// Replaces the page's still board with the live one, and plays the letters `typed` meanwhile.
pub fn start(typed: String) {
    // The loader tells the player; this tells the developer.
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    page::remove_shell();
    mount_to_body(move || view! { <app::App typed /> });
}
