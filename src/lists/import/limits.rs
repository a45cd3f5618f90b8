//! How much a source may hold, and why one is refused whole.

use serde::{Deserialize, Serialize};

/// Of text, whether it is pasted or in a file.
pub const MAX_BYTES: usize = 2 << 20;
/// Of a workbook or a document, which may have pictures in it.
pub const MAX_FILE_BYTES: usize = 10 << 20;
pub const MAX_UNPACKED_BYTES: usize = 50 << 20;
/// How deeply XML may nest. The JSON library has the same limit.
pub const MAX_DEPTH: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ListError {
    #[error("the list has too many entries")]
    TooManyEntries,
    #[error("there is too much text")]
    TooLarge,
    #[error("the file is too large")]
    FileTooLarge,
    #[error("the file unpacks to too much")]
    UnpacksTooLarge,
    #[error("the list nests too deeply")]
    TooDeep,
    /// JSON or XML that breaks its own rules on this line, counted from 1.
    #[error("line {line} is damaged")]
    Damaged { line: usize },
    #[error("the file is damaged")]
    DamagedFile,
    #[error("the file has a password")]
    Encrypted,
    /// A picture, a web page, a PDF or the like.
    #[error("the file is not a list")]
    NotAList,
    #[error("the file is empty")]
    Empty,
}
