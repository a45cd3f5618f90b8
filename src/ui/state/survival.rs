//! The current player's Survival runs.

use crate::play::survival;
use crate::records::record::Record;
use crate::records::runs::{self, Run};

use super::app::AppState;

impl AppState {
    /// The longest first.
    pub fn best_runs(self) -> Vec<Run> {
        self.read(survival::best_runs)
    }

    pub fn rounds_of_run(self, record: &Record) -> Vec<Record> {
        self.read(|device| survival::rounds_of_run(device, record))
    }

    /// The words found so far, if the player is in the middle of a run.
    pub fn run_under_way(self) -> Option<usize> {
        self.read(survival::under_way).as_ref().map(runs::words_found)
    }
}
