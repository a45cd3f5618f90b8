//! Results: the pupil's, and the class's.

use crate::browser::{files, intl};
use crate::records::results::PupilResult;
use crate::records::storage::NoRoom;
use crate::school::class::{self, Intake};
use crate::school::mark_sheet::MarkSheet;
use crate::text::labels;

use super::app::AppState;

impl AppState {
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
}

pub fn download_csv(sheet: &MarkSheet) {
    let name = format!("{} {}.csv", labels::list(&sheet.latest().list), sheet.latest().date);
    files::download(&name, "text/csv;charset=utf-8", &sheet.to_csv());
}
