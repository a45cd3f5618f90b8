//! Two friends on one device: one sets the word and the other guesses.

mod round;
mod setup;
mod tally;

pub use round::TwoPlayerRound;
pub use setup::TwoPlayerSetup;
