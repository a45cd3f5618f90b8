//! Everything that outlives a round: what is saved, what is counted and what is shared.
//! `docs/formats.md` describes each format, and `tests/fixtures/v1/` freezes it.

pub mod backup;
pub mod csv;
pub mod dailies;
mod fields;
pub mod history;
pub mod ids;
pub mod link;
pub mod lists;
pub mod matches;
pub mod players;
pub mod preferences;
pub mod progress;
pub mod record;
pub mod rounds;
pub mod stats;
pub mod storage;
