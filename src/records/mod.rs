//! Everything that outlives a round: what is saved and what is counted.
//! `docs/formats.md` describes each format, and `tests/fixtures/` freezes it.

pub mod backup;
pub mod dailies;
pub mod deletion;
pub mod duels;
pub mod history;
pub mod lists;
pub mod matches;
pub mod pars;
pub mod players;
pub mod preferences;
pub mod record;
pub mod register;
pub mod results;
pub mod rounds;
pub mod statistics;
pub mod storage;
pub mod support;
pub mod unfinished;
pub mod upgrade;
pub mod work;
