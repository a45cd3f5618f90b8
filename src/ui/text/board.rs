//! The play screen.

use crate::game::Rules;
use crate::scene::Scene;

use super::{app, labels};

pub const LETTERS: &str = "Letters";
pub const CLUE: &str = "Clue";
pub const SOLVE: &str = "Solve";
pub const NEW_GAME: &str = "Start New Game";
pub const REVIEW: &str = "Review";
pub const SHARE: &str = "Share";
pub const POINTS_UNIT: &str = " points";
pub const OPTIONS: &str = "Game options: ";
pub const OPTIONS_HEADING: &str = "Game options";
pub const PLAY: &str = "Play";
pub const USE_OWN_LIST: &str = "Your own lists";
pub const SOLVE_HEADING: &str = "Know the answer?";
pub const WHOLE_WORD: &str = "Whole word";
pub const GUESS: &str = "Guess";
pub const FORFEIT_HEADING: &str = "Give up this word?";
pub const FORFEIT_WARNING: &str = "Starting a new game now counts this round as a loss.";
pub const FORFEIT: &str = "Give up";
pub const WORDS_FAILED: &str = "The words could not be loaded. Check your connection.";

/// The classroom scene keeps the game's own name off the screen.
pub fn heading(scene: Scene) -> &'static str {
    if scene == Scene::Balloons { labels::scene(scene) } else { app::NAME }
}

pub fn misses_left_unit(left: usize) -> &'static str {
    if left == 1 { " miss left" } else { " misses left" }
}

pub fn imprint(letter: char, found: bool) -> String {
    format!("{letter}, {}", if found { "found" } else { "missed" })
}

pub fn cost_of_wrong_word(rules: Rules) -> &'static str {
    if rules.is_strict_about_words() {
        "A wrong word loses the round."
    } else {
        "A wrong word costs one miss."
    }
}

/// Teams have no one name.
pub fn verdict(won: bool, name: Option<&str>) -> String {
    match (won, name.map(app::player)) {
        (true, Some(name)) => format!("You won, {name}!"),
        (false, Some(name)) => format!("You lost, {name}"),
        (true, None) => "Round won!".to_owned(),
        (false, None) => "Round lost".to_owned(),
    }
}
