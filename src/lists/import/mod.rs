//! Word lists, as people paste and export them. `docs/lists.md` has the forms.
//!
//! ```
//! use hangman::game::Language::English;
//! use hangman::lists::import;
//!
//! let text = "because\tfriend\npeople\tschool";
//! let proposed = import::parse(text, English).unwrap();
//! assert_eq!(proposed.entries[0].clue, "friend");
//! let answered = import::read(text, English, &proposed.doubts[0].yes).unwrap();
//! assert_eq!(answered.entries.len(), 4);
//! ```
//!
//! A `source` brings any form to rows of `text`. The `proposal` fills in whatever part of the
//! `reading` the user has not chosen, and the `reader` applies it with the `cutter` and `trimmer`.

mod choices;
mod cutter;
mod doubt;
mod limits;
mod outcome;
mod proposal;
mod reader;
mod reading;
mod source;
mod text;
mod trimmer;
mod writer;

pub use choices::Choices;
pub use doubt::{Doubt, Question};
pub use limits::{ListError, MAX_BYTES, MAX_DEPTH, MAX_ENTRIES};
pub use outcome::{List, ListRow, SkipReason};
pub use reader::Reader;
pub use reading::{Columns, Reading, RowBreak, Separator};
pub use source::Source;
pub use writer::write;

use crate::game::Language;

/// Reads a whole list in one go. A page that must stay responsive uses a [`Reader`].
pub fn read(text: &str, language: Language, choices: &Choices) -> Result<List, ListError> {
    Reader::new(&Source::new(text)?, language, choices).finish()
}

/// Reads a whole list as the reader proposes.
pub fn parse(text: &str, language: Language) -> Result<List, ListError> {
    read(text, language, &Choices::default())
}
