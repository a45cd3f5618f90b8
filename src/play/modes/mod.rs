//! A file for each row of the table in `records/record/mode.rs`. Each also holds whatever its
//! screens need to know or do between rounds.

pub mod challenge;
pub mod daily;
pub mod duel;
pub mod evil;
pub mod list;
pub mod second_chance;
pub mod solo;
pub mod survival;
pub mod teams;
pub mod two_player;
