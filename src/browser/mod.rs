//! Thin wrappers over the browser's APIs. None of them throws or panics.

pub mod clock;
pub mod device;
pub mod events;
mod features;
pub mod fetch;
pub mod files;
pub mod intl;
pub mod location;
pub mod other_tabs;
pub mod page;
pub mod share;
pub mod site;
pub mod solver;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod typing;
