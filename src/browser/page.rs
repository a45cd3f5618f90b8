//! The document: focus, scrolling, printing and full screen.

use js_sys::Promise;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition, SelectionMode,
};

use super::features::has;

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// The loader tells the player of a panic; this tells the developer.
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// Removes the still board that `index.html` paints while the app loads.
pub fn remove_shell() {
    if let Some(shell) = find("#shell") {
        shell.remove();
    }
}

/// Does nothing the second time.
pub fn add_later_styles(css: &str) -> Option<()> {
    if find("#later-styles").is_none() {
        let sheet = document().create_element("style").ok()?;
        sheet.set_id("later-styles");
        sheet.set_text_content(Some(css));
        find("head")?.append_child(&sheet).ok()?;
    }
    Some(())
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

/// In place of whatever is selected there.
pub fn insert_at_caret(field: &HtmlInputElement, text: &str) {
    let caret = |end: Result<Option<u32>, _>| end.ok().flatten().unwrap_or_default();
    let (start, end) = (caret(field.selection_start()), caret(field.selection_end()));
    let _ = field.set_range_text_with_start_and_end_and_selection_mode(
        text,
        start,
        end,
        SelectionMode::End,
    );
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
