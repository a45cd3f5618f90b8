//! The document: focus, scrolling, styles, printing and full screen.

use std::time::Duration;

use js_sys::Promise;
use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::features::has;
use super::fetch::PATIENCE_MILLISECONDS;
use super::site;

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// The loader tells the player of a panic; this tells the developer.
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Scrolls no further than it takes to bring an element into view.
pub fn reveal(selector: &str) {
    let nearest = ScrollIntoViewOptions::new();
    nearest.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = find(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&nearest);
    }
}

/// Whether focus is inside something that matches `selector`.
pub fn has_focus(selector: &str) -> bool {
    let focused = document().active_element();
    focused.is_some_and(|it| it.closest(selector).is_ok_and(|found| found.is_some()))
}

/// Starts a screen reader, and the scroll position, at the top of a new screen.
pub fn arrive() {
    focus("main h1");
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Inside a page of another site, which is the only case where a frame cannot see its own element.
pub fn is_framed() -> bool {
    let is_top = window().top().is_ok_and(|top| top == Some(window()));
    !is_top && !matches!(window().frame_element(), Ok(Some(_)))
}

/// Whether the page is on show, with no dialog over it.
pub fn is_attended() -> bool {
    !document().hidden() && find("dialog[open]").is_none()
}

pub fn has_touch_screen() -> bool {
    matches!(window().match_media("(any-pointer: coarse)"), Ok(Some(query)) if query.matches())
}

/// Whether any field holds text, which drawing the screen again might lose.
pub fn holds_typing() -> bool {
    let fields = document().query_selector_all("input[type=text]:not([readonly]), textarea");
    fields.iter().flat_map(|it| js_sys::Array::from(it)).any(|field| has(&field, "value"))
}

pub fn select_text(selector: &str) {
    find(selector).inspect(|field| field.unchecked_ref::<HtmlInputElement>().select());
}

/// A line that lies over the page for a moment, and takes no press.
pub fn toast(text: &str) {
    if let Ok(line) = document().create_element("p") {
        line.set_class_name("toast");
        line.set_text_content(Some(text));
        find("body").map(|body| body.append_child(&line));
        set_timeout(move || line.remove(), Duration::from_secs(5));
    }
}

/// Adds one of the app's style sheets, unless it is there. Gives `None` if it fails or hangs.
pub async fn add_styles(name: &str) -> Option<()> {
    if find(&format!("link[data-loaded={name}]")).is_some() {
        return Some(());
    }
    let link: HtmlElement = document().create_element("link").ok()?.unchecked_into();
    link.set_attribute("rel", "stylesheet").ok()?;
    link.set_attribute("href", &format!("{}style/{name}.css", site::app_folder())).ok()?;
    let loaded = Promise::new(&mut |resolve, reject| {
        link.set_onload(Some(&resolve));
        link.set_onerror(Some(&reject));
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
            &reject,
            PATIENCE_MILLISECONDS as i32,
        );
    });
    find("head")?.append_child(&link).ok()?;
    JsFuture::from(loaded).await.inspect_err(|_| link.remove()).ok()?;
    link.set_attribute("data-loaded", name).ok()
}

pub fn print() {
    let _ = window().print();
}

pub fn can_fill_screen() -> bool {
    has(&document(), "fullscreenEnabled")
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

pub fn set_full_screen(wanted: bool) {
    if !can_fill_screen() || wanted == is_full_screen() {
        return;
    }
    let change = if wanted { request_full_screen() } else { exit_full_screen() };
    // It is refused in a tab that is not in front, and the game goes on in the window.
    leptos::task::spawn_local(async { drop(JsFuture::from(change).await) });
}

// `web-sys` drops these promises, and a refusal would then be an uncaught error.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["document", "documentElement"], js_name = requestFullscreen)]
    fn request_full_screen() -> Promise;
    #[wasm_bindgen(js_namespace = document, js_name = exitFullscreen)]
    fn exit_full_screen() -> Promise;
}
