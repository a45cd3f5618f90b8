//! Export, import and erasure.

use crate::records::backup::{BackupError, MAX_BYTES, Merged};

use super::{app, counted};

pub const HEADING: &str = "Backup";
pub const NOTE: &str = "Your record lives in this browser alone. A backup holds every player, round and list. Choosing one below adds it to what is here, and counts nothing twice.";
pub const EXPORT: &str = "Export";
pub const EXPORT_CSV: &str = "Download CSV";
pub const BACKUP_FILE: &str = "Backup file";
pub const ERASE: &str = "Erase everything";
pub const ERASE_QUESTION: &str = "Erase everything?";
pub const ERASE_WARNING: &str = "Every player, round, list and setting of this game will be removed from this browser. Only a backup can bring them back.";
pub const ERASE_CONFIRM: &str = "Erase";
pub const BACK_UP_FIRST: &str = "Download a backup";
pub const ERASED: &str = "Everything has been erased.";

pub fn refusal(error: BackupError) -> String {
    let reason = match error {
        BackupError::TooLarge => {
            format!("That file is too large to be a backup: the limit is {} MB.", MAX_BYTES >> 20)
        }
        BackupError::Truncated => {
            "That file is incomplete: it is empty or was cut short.".to_owned()
        }
        BackupError::Foreign => "That file is not a backup from this game.".to_owned(),
        BackupError::Newer => {
            "That backup is from a newer version of the game. Reload the page to update.".to_owned()
        }
        BackupError::Damaged { line } => format!("That backup is damaged at line {line}."),
    };
    reason + " Nothing was changed."
}

pub fn merged(merged: Merged) -> String {
    let mut report = format!(
        "Added {} of the backup's {}, and {}.",
        app::number(merged.rounds_added as i64),
        counted(merged.rounds_in_file, "round", "rounds"),
        counted(merged.lists_added, "list", "lists"),
    );
    if merged.damaged > 0 {
        report += &format!(
            " {} left out.",
            counted(merged.damaged, "damaged entry was", "damaged entries were")
        );
    }
    if merged.ran_out_of_room {
        report += " Then this browser's storage was full. Make room and choose the file again: nothing will count twice.";
    } else if merged.rounds_added + merged.damaged < merged.rounds_in_file {
        report += " The rest were already here.";
    }
    report
}
