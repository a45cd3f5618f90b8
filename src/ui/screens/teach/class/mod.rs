//! The class: its register, collecting its results, and what they come to.

pub mod cards;
pub mod class_file;
pub mod collect;
mod grid;
mod hardest;
mod intake;
pub mod markbook;
pub mod parts;
pub mod pupil_page;
pub mod register;
mod result_dialog;
pub mod results;
mod who_is_this;
