//! The rules of hangman, free of the browser, the clock and chance.
//!
//! ```
//! use hangman::game::{Language, Round, Rules, Secret};
//!
//! let secret = Secret::new("café", Language::English).unwrap();
//! let mut round = Round::new(secret, Rules::Classic);
//! round.guess_letter('e').unwrap();
//! assert_eq!(round.pattern(), "___É");
//! assert_eq!(round.score(), 10);
//! ```

mod alphabet;
mod guess;
mod round;
pub(crate) mod rules;
mod secret;
pub(crate) mod spelling;
pub(crate) mod unicode;

pub use alphabet::Language;
pub use guess::{Guess, Move, Refusal, Slip};
pub(crate) use round::LIVES_FOR_THE_CLUE;
pub use round::{Effect, Outcome, Round, Turn};
pub(crate) use rules::POINTS_FOR_WINNING;
pub use rules::Rules;
pub use secret::{Cell, Secret, SecretError};
