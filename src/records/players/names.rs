//! What a player may be called. The guest's name is empty.

use crate::game::spelling::{capital, tidy};

pub const MAX_CHARACTERS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("the name is empty")]
    Empty,
    #[error("the name is too long")]
    TooLong,
    /// It would pass for the guest.
    #[error("the name is reserved")]
    Reserved,
    #[error("the name is taken")]
    Taken,
}

/// Tidies a typed name. `guest` is what the interface calls the guest.
pub fn checked(typed: &str, guest: &str) -> Result<String, NameError> {
    let name = tidy(typed);
    let visible = tidy(&name.replace(leaves_no_mark, ""));
    match name.chars().count() {
        _ if visible.is_empty() => Err(NameError::Empty),
        _ if is_same(&visible, guest) => Err(NameError::Reserved),
        ..=MAX_CHARACTERS => Ok(name),
        _ => Err(NameError::TooLong),
    }
}

/// Joiners, selectors, tags and blank fillers. `tidy` keeps them, since emoji and some scripts
/// need them.
fn leaves_no_mark(character: char) -> bool {
    matches!(character, '\u{34f}' | '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}')
        || matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}')
        || matches!(character, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}')
}

/// Equal for two names that are one player's.
pub fn key(name: &str) -> String {
    name.chars().map(capital).collect()
}

pub fn is_same(a: &str, b: &str) -> bool {
    a.chars().map(capital).eq(b.chars().map(capital))
}

/// The name, and then "Ann (2)" and so on, for when it is taken.
pub fn numbered(name: &str) -> impl Iterator<Item = String> {
    let with_numbers = (2..).map(|number| {
        let mark = format!(" ({number})");
        let start: String = name.chars().take(MAX_CHARACTERS - mark.len()).collect();
        start.trim_end().to_owned() + &mark
    });
    [name.to_owned()].into_iter().chain(with_numbers)
}

/// "Ann" for "Ann (2)".
pub fn unnumbered(name: &str) -> &str {
    let parts = name.strip_suffix(')').and_then(|it| it.rsplit_once(" ("));
    parts.filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(name, |(name, _)| name)
}
