//! The Leptos app: signals, components and screens.

mod app;
mod components;
mod dealer;
mod history;
mod instalments;
mod lazy;
mod live;
mod opponent;
mod route;
mod scope;
mod screens;
mod store;
mod table;
mod text;

use leptos::prelude::*;

use crate::browser::page;

/// Replaces the page's still board with the live one, and plays the letters `typed` meanwhile.
/// The loader may have fetched a pack too; if not, its URL and text are empty.
pub fn start(typed: String, pack_url: String, pack_text: String) {
    // The loader tells the player; this tells the developer.
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    dealer::offer(pack_url, pack_text);
    page::remove_shell();
    mount_to_body(move || view! { <app::App typed /> });
}
