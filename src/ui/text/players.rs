//! The players screen.

use crate::records::players::{MAX_NAME_CHARACTERS, NameError};

use super::app;

pub const HEADING: &str = "Players";
pub const RANKING: &str = "Ranking";
pub const COLUMNS: [&str; 4] = ["Player", "Played", "Won", "Score"];
pub const MANAGE: &str = "On this device";
pub const PLAYING: &str = "Playing";
pub const SWITCH: &str = "Switch";
pub const SWITCH_TO: &str = "Switch to";
pub const RENAME: &str = "Rename";
pub const ADD: &str = "Add a player";
pub const NAME: &str = "Name";
pub const SAVE: &str = "Save";
pub const STATISTICS: &str = "Statistics";
pub const DELETE_WARNING: &str = "All their rounds go too. Only a backup can bring them back.";

pub fn playing_as(name: &str) -> String {
    format!("Playing as {}", app::player(name))
}

pub fn delete_question(name: &str) -> String {
    format!("Delete {}?", app::player(name))
}

pub fn name_error(error: NameError) -> String {
    match error {
        NameError::Empty => "Type a name first.".to_owned(),
        NameError::TooLong => format!("A name can have {MAX_NAME_CHARACTERS} characters at most."),
        NameError::Taken => "Another player on this device has that name.".to_owned(),
    }
}
