//! Word lists: the editor, and playing through one.

use crate::game::Language;
use crate::records::lists::MAX_NAME_CHARACTERS;
use crate::words::list::{SkipReason, Skipped};

use super::{app, counted, refusals};

pub const HEADING: &str = "Word lists";
pub const EDITOR: &str = "Type or paste";
pub const WORDS: &str = "Words";
pub const EXAMPLE: &str = "One a line, with a clue if you like:\n\nvolcano: A mountain that erupts\nice cream: Cold and sweet";
pub const WORD_FILE: &str = "Word file";
pub const NAME: &str = "List name";
pub const NAME_EXAMPLE: &str = "Week 12";
pub const UNTITLED: &str = "Word list";
pub const NEW_LIST: &str = "Begin another list";
pub const HELD_BACK: &str = "The list is loaded, but it is too long to show in the box without a wait. Typing there replaces it.";
pub const SHOW_ANYWAY: &str = "Show it anyway";

pub const PREVIEW: &str = "Preview";
pub const UNDERSTOOD: &str = "Understood";
pub const LEFT_OUT: &str = "Left out";

pub const USE_IT: &str = "Play or share";
pub const SAVE_AND_PLAY: &str = "Play";
pub const SAVE: &str = "Save";
pub const MAKE_LINK: &str = "Make link";
pub const DOWNLOAD: &str = "Download";
pub const QR_CODE: &str = "QR code that opens this list";
pub const NO_WORDS: &str = "There are no playable words yet. Type some, or choose a file.";
pub const EMPTY_FILE: &str = "That file is empty.";
pub const NO_ROOM: &str = "Not saved: this browser's storage is full. Your text is still here, and you can download it or make a link.";
pub const TOO_LONG_FOR_CODE: &str =
    "This list is too long for a QR code. Send the link, or use Download and send the file.";
pub const TOO_LONG_FOR_LINK: &str =
    "This list is too long for a link. Use Download and send the file instead.";

pub const SAVED_LISTS: &str = "Saved lists";
pub const PLAY: &str = "Play";
pub const EDIT: &str = "Edit";
pub const DELETE_WARNING: &str = "The rounds played from it stay in your statistics.";

pub const MISSING_HEADING: &str = "List not found";
pub const MISSING: &str =
    "That list is not saved in this browser. To share a list, use its Make link button.";
pub const SAVE_LIST: &str = "Save list";
pub const ADOPTED: &str = "Saved. You will find it in the menu, under Word lists.";
pub const ALREADY_ADOPTED: &str =
    "You already have this list. It is in the menu, under Word lists.";
pub const NO_ROOM_TO_ADOPT: &str =
    "Not saved: this browser's storage is full. The link will still open the list.";
pub const SEE_RESULTS: &str = "See results";
pub const MISSED_WORDS: &str = "Missed words";
pub const RETRY_MISSED: &str = "Play the missed words again";
pub const START_OVER: &str = "Play the whole list again";

fn words(count: usize) -> String {
    counted(count, "word", "words")
}

pub fn preview_count(entries: usize, skipped: usize) -> String {
    match (entries, skipped) {
        (0, 0) => "Each word and clue will show here, as it was understood.".to_owned(),
        (_, 0) => format!("{} to play.", words(entries)),
        _ => format!("{} to play, {} left out.", words(entries), counted(skipped, "line", "lines")),
    }
}

pub fn and_more(count: usize) -> String {
    format!("…and {} more.", app::number(count as i64))
}

pub fn skipped(Skipped { line, text, reason }: &Skipped, language: Language) -> String {
    let reason = match *reason {
        SkipReason::Title => "Read as the title.".to_owned(),
        SkipReason::Header => "Read as a header row.".to_owned(),
        SkipReason::Comment => "Read as a comment.".to_owned(),
        SkipReason::Duplicate { first_line } => format!("A duplicate of line {first_line}."),
        SkipReason::Unplayable(error) => refusals::secret(error, language),
        SkipReason::ClueTooLong => refusals::clue_too_long(),
    };
    format!("Line {line}, “{text}”: {reason}")
}

pub fn name_too_long() -> String {
    format!("A list's name can have {MAX_NAME_CHARACTERS} characters at most.")
}

pub fn saved(name: &str) -> String {
    format!("Saved “{name}”.")
}

pub fn delete_question(name: &str) -> String {
    format!("Delete “{name}”?")
}

pub fn position((place, total): (usize, usize)) -> String {
    format!("Word {} of {}", app::number(place as i64), app::number(total as i64))
}

pub fn list_result(won: usize, total: usize) -> String {
    let cheer = if won == total { " Not one got away!" } else { "" };
    format!("You found {} of {}.{cheer}", app::number(won as i64), words(total))
}
