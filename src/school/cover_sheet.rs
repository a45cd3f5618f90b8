//! The room that a look-cover-write-check sheet gives each word.

use crate::words::entry::Entry;

/// How often each word is written.
pub const TRIES: usize = 3;
/// No more characters than this can be written by hand in one of the columns.
const MOST_IN_A_COLUMN: usize = 16;
const USUAL_LINES: usize = 20;
/// Any more would be closer than the lines of an exercise book.
const MOST_LINES: usize = 26;

/// Its tries go one below another, each across all the columns.
pub fn is_long(entry: &Entry) -> bool {
    entry.secret.cells().len() > MOST_IN_A_COLUMN
}

/// The lines close up if that saves a second page.
pub fn lines_to_a_page(entries: &[Entry]) -> usize {
    let lines = entries.iter().map(|it| if is_long(it) { TRIES } else { 1 }).sum();
    if lines > MOST_LINES { USUAL_LINES } else { USUAL_LINES.max(lines) }
}
