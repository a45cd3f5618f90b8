//! Everything that outlives a round: what is saved and what is counted.
//! `docs/formats.md` describes each format, and `tests/fixtures/` freezes it.

pub mod achievements;
pub mod backup;
mod bookmarks;
pub mod csv;
pub mod dailies;
pub mod dates;
pub mod deletion;
pub mod details;
pub(crate) mod fields;
pub mod history;
pub mod ids;
pub mod kept_reading;
pub mod list_options;
pub mod lists;
pub mod mark_sheet;
pub mod matches;
pub mod merge;
pub mod moves;
pub mod names;
pub mod pack_progress;
pub mod players;
pub mod practice;
pub mod preferences;
pub mod record;
pub mod results;
pub mod roster;
pub mod rounds;
pub mod runs;
pub mod stars;
pub mod stats;
pub mod storage;
pub mod unfinished;
pub mod v1;
