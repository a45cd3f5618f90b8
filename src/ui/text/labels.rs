//! The names of things.

use crate::game::{Language, Rules};
use crate::records::list_options::Activity;
use crate::records::record::Mode;
use crate::scene::Scene;
use crate::words::difficulty::Difficulty;
use crate::words::encoding::Encoding;

pub fn player(name: &str) -> String {
    if name.is_empty() { t!("app.guest") } else { name.to_owned() }
}

pub fn list(name: &str) -> String {
    if name.is_empty() { t!("lists.untitled") } else { name.to_owned() }
}

/// A letter or a word that has been tried, for a player who cannot see its mark.
pub fn tried(guess: &str, was_found: bool) -> String {
    if was_found { t!("board.found", guess = guess) } else { t!("board.missed", guess = guess) }
}

pub fn rules(rules: Rules) -> String {
    match rules {
        Rules::Classic => t!("rules.classic"),
        Rules::TenTries => t!("rules.ten-tries"),
        Rules::AllOrNothing => t!("rules.all-or-nothing"),
    }
}

pub fn rules_in_brief(rules: Rules) -> String {
    match rules {
        Rules::Classic => t!("rules.classic.brief"),
        Rules::TenTries => t!("rules.ten-tries.brief"),
        Rules::AllOrNothing => t!("rules.all-or-nothing.brief"),
    }
}

pub fn language(language: Language) -> String {
    match language {
        Language::English => t!("language.en"),
        Language::Spanish => t!("language.es"),
        Language::French => t!("language.fr"),
        Language::German => t!("language.de"),
        Language::Italian => t!("language.it"),
        Language::Portuguese => t!("language.pt"),
        Language::Russian => t!("language.ru"),
        Language::Greek => t!("language.el"),
    }
}

pub fn difficulty(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Any => t!("difficulty.any"),
        Difficulty::Easy => t!("difficulty.easy"),
        Difficulty::Medium => t!("difficulty.medium"),
        Difficulty::Hard => t!("difficulty.hard"),
    }
}

pub fn activity(activity: Activity) -> String {
    match activity {
        Activity::Hangman => t!("activity.hangman"),
        Activity::Spelling => t!("activity.spelling"),
    }
}

pub fn scene(scene: Scene) -> String {
    match scene {
        Scene::Gallows => t!("scene.gallows"),
        Scene::Balloons => t!("scene.balloons"),
        Scene::Ascii => t!("scene.ascii"),
    }
}

pub fn mode(mode: Mode) -> String {
    match mode {
        Mode::Solo => t!("mode.solo"),
        Mode::Daily => t!("mode.daily"),
        Mode::TwoPlayer => t!("mode.two-player"),
        Mode::List => t!("mode.list"),
        Mode::Challenge => t!("mode.challenge"),
        Mode::Evil => t!("mode.evil"),
        Mode::Survival => t!("mode.survival"),
        Mode::Teams => t!("mode.teams"),
    }
}

pub fn encoding(encoding: Encoding) -> String {
    match encoding {
        "windows-1252" => t!("encoding.windows-1252"),
        "windows-1250" => t!("encoding.windows-1250"),
        "windows-1251" => t!("encoding.windows-1251"),
        "windows-1253" => t!("encoding.windows-1253"),
        "koi8-r" => t!("encoding.koi8-r"),
        "macintosh" => t!("encoding.macintosh"),
        unicode => unicode.to_ascii_uppercase(),
    }
}
