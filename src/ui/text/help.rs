//! How to play.

pub const HEADING: &str = "How to play";
pub const LEAD: &str = "Find the hidden word, a letter at a time, before your misses run out.";
pub const GUESSING: &str = "Guessing";
pub const WAYS_TO_GUESS: [(&str, &str); 4] = [
    (
        "Letters",
        "Tap or type one. If it is in the word, it shows everywhere it belongs. If not, that is a miss.",
    ),
    ("Clue", "Stuck? The clue is free."),
    ("Solve", "Type the whole word when you know it. Solving early never scores less."),
    ("Keyboard", "Tab reaches the letters, the arrow keys move among them, and Enter guesses."),
];
pub const SCORING: &str = "Points";
pub const POINTS: [(&str, &str); 4] = [
    ("+10", "Each letter found"),
    ("−2", "Each miss"),
    ("+100", "Winning the round"),
    ("−40", "Losing it, or giving up"),
];
pub const CREDITS: &str = "Credits and licences";
