//! Where secrets come from: lists, packs and the daily schedule.

pub mod decode;
pub mod list;
