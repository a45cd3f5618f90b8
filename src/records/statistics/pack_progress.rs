//! How many of each pack's words a player has found.

use std::collections::{HashMap, HashSet};

use crate::records::record::Record;
use crate::words::packs::Pack;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PackProgress(HashMap<&'static Pack, HashSet<String>>);

impl PackProgress {
    pub fn of(rounds: &[&Record]) -> Self {
        let mut progress = Self::default();
        for record in rounds {
            progress.note(record);
        }
        progress
    }

    pub(crate) fn note(&mut self, record: &Record) {
        if let Some(pack) = record.pack().filter(|_| record.is_won()) {
            self.0.entry(pack).or_default().insert(record.round.secret().text().to_owned());
        }
    }

    /// A pack may since have lost some of the words, so this stops at its size.
    pub fn found(&self, pack: &Pack) -> usize {
        self.0.get(pack).map_or(0, HashSet::len).min(pack.size)
    }

    pub(crate) fn packs_begun(&self) -> usize {
        self.0.len()
    }
}
