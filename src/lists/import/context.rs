//! What the reader knows besides the source.

use std::collections::{HashMap, HashSet};

use crate::game::Language;

use super::text::{names, share};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The one that the list is to be in.
    pub language: Language,
    pub dictionary: &'a KnownWords,
    pub language_names: &'a LanguageNames,
}

/// A language's everyday words. It is empty if the game has none, or they have yet to arrive.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct KnownWords(HashSet<String>);

impl KnownWords {
    /// From text with a word on each line.
    pub fn new(text: &str) -> Self {
        Self(text.lines().map(str::to_lowercase).collect())
    }

    /// How many of the phrase's words are here, from 0 to 1.
    pub(super) fn share_of(&self, phrase: &str) -> f32 {
        share(phrase.split_whitespace(), |word| self.0.contains(&word.to_lowercase()))
    }
}

/// What languages are called, with their codes.
#[derive(Debug, Default)]
pub struct LanguageNames(HashMap<String, String>);

impl LanguageNames {
    /// Languages that are taught, but that the game has no alphabet for.
    const OTHERS: [&str; 7] = ["la", "zh", "ja", "ko", "hi", "th", "ur"];

    /// `names_of` gives what the language with a code is called, in any languages.
    pub fn new(names_of: impl Fn(&str) -> Vec<String>) -> Self {
        let own = Language::ALL.iter().map(|it| (it.code(), it.own_name()));
        let mut all = HashMap::new();
        for (code, own_name) in own.chain(Self::OTHERS.map(|it| (it, it))) {
            for name in names_of(code).iter().map(String::as_str).chain([code, own_name]) {
                all.insert(names::folded(name), code.to_owned());
            }
        }
        Self(all)
    }

    pub(super) fn code_of(&self, name: &str) -> Option<&str> {
        self.0.get(&names::folded(name)).map(String::as_str)
    }
}
