//! How much a list may hold, and why one is refused whole.

pub const MAX_ENTRIES: usize = 50_000;
pub const MAX_BYTES: usize = 2 * 1024 * 1024;
/// How deeply XML may nest. The JSON library has the same limit.
pub const MAX_DEPTH: usize = 128;
/// How many rows are looked at to propose a reading.
pub const SAMPLE_ROWS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("the list has too many entries")]
    TooManyEntries,
    #[error("the list is too large")]
    TooLarge,
    #[error("the list nests too deeply")]
    TooDeep,
    /// JSON or XML that breaks its own rules on this line, counted from 1.
    #[error("line {line} is damaged")]
    Damaged { line: usize },
    /// A web page, a PDF or the like.
    #[error("the text is not a list")]
    NotAList,
}
