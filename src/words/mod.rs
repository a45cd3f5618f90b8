//! Where secrets come from: lists, packs and the daily schedule.

pub mod audience;
pub mod blanking;
pub mod daily;
pub mod difficulty;
pub mod entry;
pub mod inscription;
pub mod key_rows;
pub mod languages;
pub mod packs;
pub mod seen;
pub mod shelf;
pub mod shipped;
