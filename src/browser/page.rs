//! The document: focus, keys, theme and full screen.

use js_sys::JsString;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, Event, HtmlElement, HtmlTextAreaElement, KeyboardEvent};

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Removes the still board that `index.html` paints while the app loads.
pub fn remove_shell() {
    if let Some(shell) = find("#shell") {
        shell.remove();
    }
}

/// Where the build put the app's code, relative to the page.
pub fn app_folder() -> String {
    find("meta[name=app-folder]").and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

/// The loader watches this attribute, and falls back on the system's theme.
pub fn choose_theme(theme: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("data-chosen-theme", theme);
    }
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Lays the page out now, which the browser would otherwise leave to the next frame.
pub fn lay_out() {
    if let Some(body) = document().body() {
        body.offset_height();
    }
}

/// Whether focus is inside something that matches `selector`.
pub fn has_focus(selector: &str) -> bool {
    is_within(document().active_element(), selector)
}

fn is_within(element: Option<Element>, selector: &str) -> bool {
    element.is_some_and(|it| it.closest(selector).is_ok_and(|found| found.is_some()))
}

/// Starts a screen reader, and the scroll position, at the top of a new screen.
pub fn arrive() {
    focus("main h1");
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// The character that a key press offers to the game, unless it is a shortcut, a held key or
/// typing meant for a field or a dialog.
pub fn typed_character(event: &KeyboardEvent) -> Option<char> {
    // Autofill sends `keydown` events that are not keyboard events.
    if !super::has(event, "key") {
        return None;
    }
    // Windows reports AltGr as Ctrl and Alt.
    let is_shortcut = event.meta_key()
        || ((event.ctrl_key() || event.alt_key()) && !event.get_modifier_state("AltGraph"));
    let is_for_another = has_focus("input, textarea, select") || find("dialog[open]").is_some();
    if is_shortcut || event.repeat() || is_for_another {
        return None;
    }
    event.key().parse().ok()
}

/// The first character in whatever matches `selector` around an event's target.
pub fn letter_at(event: &Event, selector: &str) -> Option<char> {
    let target: Element = event.target()?.unchecked_into();
    target.closest(selector).ok()??.text_content()?.chars().next()
}

pub fn can_fill_screen() -> bool {
    super::has(&document(), "fullscreenEnabled")
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

pub fn set_full_screen(wanted: bool) {
    if !can_fill_screen() || wanted == is_full_screen() {
        return;
    }
    match document().document_element() {
        Some(root) if wanted => drop(root.request_fullscreen()),
        _ => document().exit_fullscreen(),
    }
}

/// What a text area will hold if a paste into it goes ahead.
pub fn text_after_paste(event: &ClipboardEvent) -> Option<String> {
    let area: HtmlTextAreaElement = event.target()?.unchecked_into();
    let pasted = event.clipboard_data()?.get_data("text/plain").ok()?;
    // The selection is counted in UTF-16 units.
    let old = JsString::from(area.value());
    let before = old.slice(0, area.selection_start().ok()??);
    let after = old.slice(area.selection_end().ok()??, old.length());
    Some([before.into(), pasted, after.into()].concat())
}
