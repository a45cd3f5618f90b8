//! The pupil's side: whose turn it is, the words that they are asked, and what comes of them.

pub mod assignment;
pub mod card;
pub mod exercise;
pub mod guessed;
pub mod hand_in;
pub mod lookalikes;
pub mod naming;
pub mod portfolio;
pub mod progress;
pub mod revision;
pub mod task;
pub mod tiles;
pub mod tricky;
pub mod turns;
