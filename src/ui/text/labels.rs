//! The names of things that can be chosen.

use crate::game::{Language, Rules};
use crate::records::record::Mode;
use crate::scene::Scene;
use crate::words::difficulty::Difficulty;

pub const RULES: &str = "Rules";
pub const LANGUAGE: &str = "Language";
pub const PACK: &str = "Pack";
pub const DIFFICULTY: &str = "Difficulty";
pub const SCENE: &str = "Scene";
pub const ALL_THEMES: &str = "All themes";

pub fn rules(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "Classic",
        Rules::TenTries => "Ten tries",
        Rules::AllOrNothing => "All or nothing",
    }
}

pub fn rules_in_brief(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "The seventh miss ends the round.",
        Rules::TenTries => "The tenth miss ends the round.",
        Rules::AllOrNothing => {
            "Three misses for every two letters, but one wrong whole word loses."
        }
    }
}

pub fn language(language: Language) -> &'static str {
    match language {
        Language::English => "English",
        Language::Spanish => "Spanish",
        Language::French => "French",
        Language::German => "German",
        Language::Italian => "Italian",
        Language::Portuguese => "Portuguese",
        Language::Russian => "Russian",
        Language::Greek => "Greek",
    }
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Any => "Any",
        Difficulty::Easy => "Easy",
        Difficulty::Medium => "Medium",
        Difficulty::Hard => "Hard",
    }
}

pub fn scene(scene: Scene) -> &'static str {
    match scene {
        Scene::Gallows => "Gallows",
        Scene::Balloons => "Balloons",
        Scene::Ascii => "Mr. Ascii",
    }
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Solo => "Solo",
        Mode::Daily => "Daily word",
        Mode::TwoPlayer => "Two players",
        Mode::List => "Word list",
        Mode::Challenge => "Challenge",
        Mode::Evil => "Evil mode",
    }
}
