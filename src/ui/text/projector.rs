//! The projector view.

pub const HEADING: &str = "Projector";
pub const NOTE: &str = "Teams take one guess each in turn, and keep the points it earns. These rounds do not count in anyone's statistics.";
pub const TEAMS: &str = "Teams";
pub const WORDS_FROM: &str = "Words from";
pub const BUILT_IN: &str = "The game's own packs";
pub const START: &str = "Start";
pub const SCORES: &str = "Team scores";
pub const FULL_SCREEN: &str = "Full screen";

pub fn team_count(count: usize) -> String {
    format!("{count} teams")
}

pub fn team(index: usize) -> String {
    format!("Team {}", index + 1)
}

pub fn whose_turn(index: usize) -> String {
    format!("{} to guess.", team(index))
}
