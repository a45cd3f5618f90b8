//! How much a list may hold, and why one is refused whole.

pub const MAX_ENTRIES: usize = 50_000;
pub const MAX_BYTES: usize = 2 * 1024 * 1024;
pub const MAX_CLUE_CHARACTERS: usize = 200;
/// How deeply XML may nest. The JSON library has the same limit.
pub const MAX_DEPTH: usize = 128;
/// How many rows are looked at to propose a reading.
pub const SAMPLE_ROWS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListError {
    TooManyEntries,
    TooLarge,
    TooDeep,
    /// JSON or XML that breaks its own rules on this line, counted from 1.
    Damaged {
        line: usize,
    },
    /// A web page, a PDF or the like.
    NotAList,
}
