//! The menu and the farewell.

use super::{app, counted};

pub const PLAY: &str = "Play a game";
pub const STATISTICS: &str = "Statistics";
pub const QUIT: &str = "Quit";
pub const MORE: &str = "More ways to play";

pub const DAILY: (&str, &str) = ("Daily word", "The same for everyone");
pub const TWO_PLAYERS: (&str, &str) = ("Two players", "Side by side, or by link");
pub const LISTS: (&str, &str) = ("Word lists", "Make and share your own");
pub const PROJECTOR: (&str, &str) = ("Projector", "Teams on a big screen");
pub const EVIL: (&str, &str) = ("Evil mode", "The word dodges you");
pub const PLAYERS: (&str, &str) = ("Players", "Switch, and see who leads");
pub const SETTINGS: (&str, &str) = ("Settings", "Scene, colours and keys");
pub const HELP: (&str, &str) = ("How to play", "It takes a minute");

pub const NAME_QUESTION: &str = "Who is playing?";
pub const YOUR_NAME: &str = "Your name";
pub const NAME_NOTE: &str = "It stays on this device, and takes over your rounds so far.";
pub const LETS_PLAY: &str = "Play";
pub const SKIP: &str = "Skip";

pub const NOTHING_DELETED: &str = "Nothing has been deleted. Come back whenever you like.";
pub const PLAY_AGAIN: &str = "Play again";

pub fn greeting(name: &str) -> String {
    format!("Hello, {}. What will it be?", app::player(name))
}

pub fn not_a_choice(typed: char) -> String {
    format!("“{typed}” is not a choice. Press 1 to play, 2 for statistics or 3 to quit.")
}

pub fn farewell(name: &str) -> String {
    format!("Goodbye, {}", app::player(name))
}

pub fn sitting(rounds: i32, points: i32) -> String {
    let rounds = counted(rounds.unsigned_abs() as usize, "round", "rounds");
    format!("This sitting: {rounds} and {}. Thanks for playing!", app::points(points.into()))
}
