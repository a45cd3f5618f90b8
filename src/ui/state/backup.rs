//! Everything at once: export, import and erasure.

use crate::browser::files::{self, ChosenFile};
use crate::browser::{clock, intl, site};
use crate::play::modes::solo;
use crate::records::backup::merge::{Merged, merge};
use crate::records::backup::{self, Backup, csv};
use crate::records::deletion;
use crate::school::class::filing;
use crate::ui::text::backups::ImportError;

use super::app::AppState;
use super::history::Records;

impl AppState {
    pub fn download_backup(self) {
        let json = self.read(|device| Backup::of(device.storage()).to_json());
        let name = format!("hangman-backup-{}.json", clock::today());
        files::download(&name, "application/json", json.as_bytes());
    }

    pub async fn import_backup(self, file: ChosenFile) -> Result<Merged, ImportError> {
        let json = file.utf8_text(backup::MAX_BYTES).await.map_err(ImportError::File)?;
        let backup = Backup::read(&json).map_err(ImportError::Backup)?;
        let merged = self.write_history(|device| merge(backup, device.storage()));
        if merged.results_added + merged.classes_added > 0 {
            self.store(filing::settle);
            self.ask_to_keep_class();
        }
        if !merged.ran_out_of_room
            && merged.rounds_added + merged.lists_added + merged.work_added > 0
        {
            self.ask_to_persist();
        }
        Ok(merged)
    }

    pub fn erase_everything(self) {
        self.write_history(|device| {
            deletion::erase_everything(device.storage());
            deletion::erase_everything(device.tab_storage());
            solo::begin_with(device.storage(), &intl::language(), &site::first_scene());
        });
    }
}

impl Records {
    pub fn download_csv(&self) {
        let table = csv::export(&self.rounds, &self.roster, &t!("app.guest"));
        let name = format!("hangman-history-{}.csv", clock::today());
        files::download(&name, "text/csv;charset=utf-8", &table);
    }
}
