//! Turns pasted text or a file into entries. `docs/lists.md` has the forms.
//!
//! ```
//! use hangman::game::Language::English;
//! use hangman::lists::import::{self, Source};
//!
//! let source = Source::of_lines("because\tfriend\npeople\tschool");
//! let proposed = import::read_unaided(&source, English, None).unwrap();
//! assert_eq!(proposed.entries[0].clue, "friend");
//! let other = &proposed.doubt().last().unwrap().reading;
//! assert_eq!(import::read_unaided(&source, English, Some(other)).unwrap().entries.len(), 4);
//! ```
//!
//! Every format becomes a `source` of tables. A reading is a `cut`, which makes a `grid` of a table,
//! and a `layout`, which finds the words in that. The plausible `readings` each get a `score`, and
//! the `reader` takes the best.

mod context;
mod format;
#[cfg(feature = "formats")]
pub mod formats;
mod grid;
mod header;
mod layout;
mod limits;
mod line;
mod outcome;
mod plain;
mod reader;
mod readings;
mod roles;
mod score;
mod sections;
mod source;
pub(crate) mod text;

pub use context::{Context, KnownWords, LanguageNames};
pub use format::Format;
pub use layout::Layout;
pub use limits::{ListError, MAX_BYTES, MAX_DEPTH, MAX_FILE_BYTES, MAX_UNPACKED_BYTES};
pub use outcome::{Alternative, Import, LeftOut, PartName, SkipReason};
pub(super) use plain::{LANGUAGE_LABEL, OPTIONS_LABEL, OWN_HEADER};
pub use reader::{read, read_unaided};
pub use readings::Reading;
pub use source::Source;
pub use text::cut::Cut;
