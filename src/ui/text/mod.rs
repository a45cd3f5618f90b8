//! The choice among messages, where only screens need it.

pub mod achievements;
pub mod backups;
pub mod count;
pub mod reading;
pub mod refusals;
