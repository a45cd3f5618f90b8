//! Which of a device's voices says the words.

use crate::game::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice {
    /// A language tag, such as `en-GB` or Android's `en_GB`.
    pub tag: String,
    pub uri: String,
    pub is_local: bool,
    pub is_default: bool,
}

/// Apple lists joke and robot voices first, and they mangle single words.
const UNCLEAR: [&str; 2] = ["com.apple.speech.synthesis.voice", "com.apple.eloquence"];

/// The place in `voices` of the best one. A remote voice would send the word to another host.
pub fn best(voices: &[Voice], language: Language, locale: &str) -> Option<usize> {
    let tag = |voice: &Voice| voice.tag.replace('_', "-");
    let speaks_it = |voice: &Voice| tag(voice).split('-').next() == Some(language.code());
    let usable = voices.iter().enumerate().filter(|(_, it)| it.is_local && speaks_it(it));
    let drawbacks = |voice: &Voice| {
        let is_unclear = UNCLEAR.iter().any(|family| voice.uri.starts_with(family));
        (is_unclear, !tag(voice).eq_ignore_ascii_case(locale), !voice.is_default)
    };
    usable.min_by_key(|(_, voice)| drawbacks(voice)).map(|(place, _)| place)
}
