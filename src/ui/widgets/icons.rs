//! Line icons on a 24-unit grid.

use leptos::prelude::*;

pub const BACK: &str = "M14 6l-6 6 6 6";
pub const CALENDAR: &str = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const HELP: &str = "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19.5v.1";
pub const HORNS: &str =
    "M5 9L4 3l5 3.5a7.5 7.5 0 0 1 6 0L20 3l-1 6a8 8 0 1 1-14 0M8 12l2 1M16 12l-2 1M9 16.5q3 2 6 0";
pub const LIST: &str = "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1";
pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
pub const PAIR: &str =
    "M8 5a3 3 0 1 0 .01 0M2 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M17 14a6 6 0 0 1 5 6";
pub const PERSON: &str = "M12 4a4 4 0 1 0 .01 0M5 21a7 6 0 0 1 14 0";
pub const SCREEN: &str = "M3 4h18v12H3zM12 16v4M8 20h8";
pub const SLIDERS: &str = "M4 8h16M4 16h16M9 5v6M15 13v6";

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
