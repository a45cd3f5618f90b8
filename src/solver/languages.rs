//! Which languages have a dictionary, and what each writes beside an apostrophe.

use crate::game::Language;

/// Each has its lists in `public/solver/`.
const CODES: [&str; 7] = ["en", "es", "fr", "de", "ru", "nl", "pl"];

/// Whether the coach and the evil opponent can play in it.
pub fn has_dictionary(language: Language) -> bool {
    CODES.contains(&language.code())
}

pub fn languages() -> impl Iterator<Item = Language> {
    Language::ALL.iter().copied().filter(|&language| has_dictionary(language))
}

/// The language itself if it has a dictionary, or else English.
pub fn language_for(wanted: Language) -> Language {
    if has_dictionary(wanted) { wanted } else { Language::English }
}

/// What follows the apostrophe in "we'll" or "auto's". No dictionary lists these as words.
pub(super) fn endings(language: Language) -> &'static str {
    match language.code() {
        "en" => "s t d m ll re ve",
        "de" | "nl" => "s n t",
        _ => "",
    }
}

/// What comes before the apostrophe in "l'eau".
pub(super) fn elisions(language: Language) -> &'static str {
    match language.code() {
        "fr" => "c d j l m n s t qu entr jusqu lorsqu presqu puisqu quelqu quoiqu aujourd",
        _ => "",
    }
}
