//! Two players on one device.

use crate::records::matches::{Duel, Side};

use super::app;

pub const HEADING: &str = "Two players";
pub const FRIEND: &str = "Friend";
pub const SECRET: &str = "Secret word";
pub const SHOW: &str = "Show";
pub const CLUE: &str = "Clue (optional)";
pub const SETTER: &str = "Set by";
pub const GUESSER: &str = "Guessed by";
pub const HAND_OVER: &str =
    "Start and hand the device over, or make a link to send. The round counts for whoever guesses.";
pub const START: &str = "Start";
pub const MAKE_LINK: &str = "Make link";
pub const SIGN: &str = "Say who set it";
pub const RESUME: &str = "Resume the unfinished round";
pub const SWAP: &str = "Swap roles";

pub fn turn_to_guess(name: &str) -> String {
    format!("{} guesses", app::player(name))
}

pub fn tally(duel: &Duel) -> String {
    let side = |side: &Side| format!("{} {}", app::player(&side.name), side.wins);
    format!("{}, {}", side(&duel.guesser), side(&duel.setter))
}
