//! Listening to the window for as long as a component lives.

use leptos::ev::{self, EventDescriptor};
use leptos::prelude::{document, on_cleanup, window_event_listener};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, Event, HtmlTextAreaElement, KeyboardEvent};

use super::features::has;
use super::page;

/// A browser takes seconds to lay out a text area that holds much more than this.
pub const MAX_SHOWN_BYTES: usize = 50_000;

/// Leptos leaves its window listeners in place when their component goes.
pub fn listen<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}

/// Offers `handler` each character typed at the page. It says whether it took the character.
pub fn on_typed(handler: impl Fn(char) -> bool + 'static) {
    listen(ev::keydown, move |event| {
        if typed_character(&event).is_some_and(&handler) {
            event.prevent_default();
        }
    });
}

/// Leaves out shortcuts, held keys and typing meant for a field or a dialog.
fn typed_character(event: &KeyboardEvent) -> Option<char> {
    // Autofill sends `keydown` events that are not keyboard events.
    if !has(event, "key") {
        return None;
    }
    let typed = event.key().parse().ok()?;
    // Windows reports AltGr as Ctrl and Alt. A Mac reports Option as Alt, and types ą with it.
    let is_third_level =
        event.get_modifier_state("AltGraph") || (!event.ctrl_key() && matches!(typed, 'À'..='ɏ'));
    let is_shortcut =
        event.meta_key() || ((event.ctrl_key() || event.alt_key()) && !is_third_level);
    let has_dialog = matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
    if is_shortcut || event.repeat() || has_dialog || page::has_focus("input, textarea, select") {
        return None;
    }
    Some(typed)
}

/// The letter of the key that an event is on. A page translator rewrites text, but not `data-key`.
pub fn key_at(event: &Event) -> Option<char> {
    let key = event.target()?.unchecked_into::<Element>().closest(".key").ok()??;
    key.query_selector("[data-key]").ok()??.get_attribute("data-key")?.parse().ok()
}

/// What a text area will hold if a paste into it goes ahead.
pub fn text_after_paste(event: &ClipboardEvent) -> Option<String> {
    let area: HtmlTextAreaElement = event.target()?.unchecked_into();
    let pasted = event.clipboard_data()?.get_data("text/plain").ok()?;
    // The selection is counted in UTF-16 units.
    let old = js_sys::JsString::from(area.value());
    let before = old.slice(0, area.selection_start().ok()??);
    let after = old.slice(area.selection_end().ok()??, old.length());
    Some([before.into(), pasted, after.into()].concat())
}
