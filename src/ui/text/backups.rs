//! What came of importing a backup or a class file.

use crate::browser::files::FileError;
use crate::records::backup::merge::Merged;
use crate::records::backup::{BackupError, MAX_BYTES};
use crate::text::{labels, paragraph};

/// A class's backup would otherwise give a sentence and a button for every pupil.
pub const MOST_NAMED: usize = 5;

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    File(FileError),
    #[error(transparent)]
    Backup(BackupError),
}

pub fn refusal(error: ImportError) -> String {
    paragraph([cause(error), t!("backup.unchanged")])
}

fn cause(error: ImportError) -> String {
    match error {
        ImportError::File(FileError::Unreadable) => t!("refusal.unreadable-file"),
        ImportError::File(FileError::TooLarge) => t!("backup.too-large", limit = MAX_BYTES >> 20),
        ImportError::File(FileError::NotUtf8) => t!("backup.not-utf8"),
        ImportError::Backup(BackupError::Truncated) => t!("backup.truncated"),
        ImportError::Backup(BackupError::Foreign) => t!("backup.foreign"),
        ImportError::Backup(BackupError::Newer) => t!("backup.newer"),
        ImportError::Backup(BackupError::Damaged { line }) => t!("backup.damaged", line = line),
    }
}

pub fn report(merged: &Merged) -> String {
    let Merged { rounds_in_file, rounds_added, lists_added, results_added, damaged, .. } = *merged;
    let rounds = t!("backup.rounds-added", added = rounds_added, count = rounds_in_file);
    let mut sentences = Vec::from_iter((rounds_in_file > 0).then_some(rounds));
    if !merged.ran_out_of_room && rounds_added + damaged < rounds_in_file {
        sentences.push(t!("backup.rest-were-here"));
    }
    for (name, &count) in merged.added_for.iter().take(MOST_NAMED) {
        sentences.push(t!("backup.added-for", count = count, name = labels::player(name)));
    }
    let others = merged.added_for.len().saturating_sub(MOST_NAMED);
    sentences.extend((others > 0).then(|| t!("backup.added-for-others", count = others)));
    sentences.extend(
        (merged.classes_added > 0)
            .then(|| t!("backup.classes-added", count = merged.classes_added)),
    );
    sentences.extend((lists_added > 0).then(|| t!("backup.lists-added", count = lists_added)));
    sentences
        .extend((results_added > 0).then(|| t!("backup.results-added", count = results_added)));
    sentences.extend(
        (merged.work_added > 0).then(|| t!("backup.work-added", count = merged.work_added)),
    );
    sentences.extend(
        (merged.duels_added > 0).then(|| t!("backup.duels-added", count = merged.duels_added)),
    );
    sentences.extend((damaged > 0).then(|| t!("backup.left-out", count = damaged)));
    sentences.extend(merged.ran_out_of_room.then(|| t!("backup.full")));
    if sentences.is_empty() { t!("backup.nothing-new") } else { paragraph(sentences) }
}
