//! Words that many screens share.

use crate::browser::storage::Trouble;

pub const NAME: &str = "Hangman";
pub const GUEST: &str = "Guest";
pub const MENU: &str = "Menu";
pub const CLOSE: &str = "Close";
pub const CANCEL: &str = "Cancel";
pub const DELETE: &str = "Delete";
pub const RETRY: &str = "Retry";
pub const RELOAD: &str = "Reload the page";
pub const PLAY_A_GAME: &str = "Play a game";
pub const LOADING: &str = "Loading…";
pub const NOT_LOADED: &str = "That did not load";
pub const SCREEN_FAILED: &str =
    "This part of the game could not be fetched. Check your connection and try again.";
pub const NOT_FOUND: &str = "Page not found";
pub const UNKNOWN_ROUTE: &str =
    "There is nothing at this address. It may have been mistyped or cut short.";
pub const EXPORT_SITTING: &str = "Keep a backup";

pub fn not_saving(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::Blocked => "Not saving: this browser blocks storage.",
        Trouble::Full => "Not saving: this browser's storage is full.",
    }
}

pub fn title(screen: &str) -> String {
    if screen == NAME { NAME.to_owned() } else { format!("{screen} · {NAME}") }
}

pub fn player(name: &str) -> &str {
    if name.is_empty() { GUEST } else { name }
}

/// With thousands separated, and a true minus sign.
pub fn number(value: i64) -> String {
    let digits = value.unsigned_abs().to_string();
    let mut text = String::from(if value < 0 { "−" } else { "" });
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

pub fn points(value: i64) -> String {
    number(value) + " points"
}
