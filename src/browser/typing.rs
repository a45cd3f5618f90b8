//! Typing into a field from the page's own keys, as a keyboard would.

use web_sys::{Event, EventInit, HtmlInputElement, SelectionMode};

/// In place of whatever is selected there.
pub fn insert(field: &HtmlInputElement, text: &str) {
    replace(field, selection(field), text);
}

/// What is selected, or else the character before the caret.
pub fn erase(field: &HtmlInputElement) {
    let (start, end) = selection(field);
    replace(field, (if start == end { start.saturating_sub(1) } else { start }, end), "");
}

fn selection(field: &HtmlInputElement) -> (u32, u32) {
    let caret = |end: Result<Option<u32>, _>| end.ok().flatten().unwrap_or_default();
    (caret(field.selection_start()), caret(field.selection_end()))
}

fn replace(field: &HtmlInputElement, (start, end): (u32, u32), text: &str) {
    let is_at_end = end as usize == field.value().encode_utf16().count();
    let _ = field.set_range_text_with_start_and_end_and_selection_mode(
        text,
        start,
        end,
        SelectionMode::End,
    );
    if is_at_end {
        field.set_scroll_left(
            field.scroll_width() * if field.matches(":dir(rtl)") == Ok(true) { -1 } else { 1 },
        );
    }
    let bubbling = EventInit::new();
    bubbling.set_bubbles(true);
    let _ = Event::new_with_event_init_dict("input", &bubbling).map(|it| field.dispatch_event(&it));
}
