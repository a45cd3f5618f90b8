//! Results: the pupil's, and the class's.

use crate::browser::{files, intl};
use crate::play::class::{self, Intake};
use crate::play::hand_in::{self, HandInError};
use crate::play::list::ListGame;
use crate::play::word_list::WordList;
use crate::records::list_options::Activity;
use crate::records::mark_sheet::MarkSheet;
use crate::records::results::PupilResult;
use crate::records::storage::NoRoom;
use crate::ui::text::labels;

use super::app::AppState;

impl AppState {
    pub fn hangman_result(self, list: &WordList) -> PupilResult {
        self.read(|device| ListGame(list.clone()).result(device))
    }

    pub fn sign(self, list: &WordList, work: &PupilResult, name: &str) -> Result<(), HandInError> {
        self.write(|device| hand_in::sign(device, list, work, name))
    }

    pub fn signed_by(self, list: &WordList, work: &PupilResult) -> Option<String> {
        self.read(|device| hand_in::signed_by(device, list, work))
    }

    /// Whether starting `activity` again would lose work that has not been handed in.
    pub fn is_work_at_stake(self, list: &WordList, activity: Activity) -> bool {
        self.read(|device| hand_in::is_at_stake(device, list, activity))
    }

    pub fn next_pupil(self, list: &WordList) {
        self.write_history(|device| hand_in::next_pupil(device, list));
    }

    /// The most recently worked on first.
    pub fn mark_sheets(self) -> Vec<MarkSheet> {
        MarkSheet::all(self.read(|device| PupilResult::all(device.storage())), intl::compare)
    }

    /// Says whether it was new.
    pub fn file_result(self, result: &PupilResult) -> Result<bool, NoRoom> {
        self.write(|device| result.file(device.storage())).inspect(|_| self.ask_to_persist())
    }

    pub fn take_in_results(self, text: &str) -> Option<Intake> {
        let intake = self.write(|device| class::take_in(device.storage(), text))?;
        if intake.added > 0 {
            self.ask_to_persist();
        }
        Some(intake)
    }

    pub fn delete_results(self, is_doomed: impl Fn(&PupilResult) -> bool) {
        self.write(|device| PupilResult::delete_where(device.storage(), is_doomed));
    }

    /// Gives the list's id.
    pub fn save_hardest(self, sheet: &MarkSheet, name: &str) -> Result<String, NoRoom> {
        self.write(|device| class::save_hardest(device.storage(), sheet, name))
    }
}

pub fn download_csv(sheet: &MarkSheet) {
    let name = format!("{} {}.csv", labels::list(&sheet.latest().list), sheet.latest().date);
    files::download(&name, "text/csv;charset=utf-8", &sheet.to_csv());
}
