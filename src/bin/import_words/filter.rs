//! Keeps offensive words out, by our own deny list and by two stock filters.

use std::collections::HashSet;

use hangman::game::Language;

use crate::Result;
use crate::sources::Sources;
use crate::word_set::{Blocklist, WordSet};

pub struct Filter {
    deny_list: Blocklist,
    /// Matched whole, and not as the base of an inflection: they hold fragments such as "pric".
    stock: HashSet<String>,
}

impl Filter {
    pub fn load(sources: &Sources, language: Language) -> Result<Self> {
        let allowed = WordSet::load(language, "allow")?;
        let stock = [cuss_words(sources, language)?, naughty_words(sources, language)?].concat();
        let stock = stock.iter().map(|word| word.to_lowercase()).filter(|it| !allowed.contains(it));
        Ok(Self { deny_list: Blocklist::denied(language)?, stock: stock.collect() })
    }

    pub fn passes(&self, text: &str) -> bool {
        !self.stock.contains(&text.to_lowercase()) && self.deny_list.find_in(text).is_none()
    }

    /// The same, where the stock filters' entries that are real words cover their inflections.
    pub fn with_inflections_of(self, is_word: impl Fn(&str) -> bool) -> Self {
        let words = self.stock.iter().filter(|it| is_word(it)).cloned();
        Self { deny_list: self.deny_list.and(words), ..self }
    }
}

/// `cuss` is JavaScript with lines such as `  word: 2,`. Its rating 0 means "unlikely to be
/// profane" and holds banana and fairy, so only 1 and 2 count.
fn cuss_words(sources: &Sources, language: Language) -> Result<Vec<String>> {
    let module = if language == Language::English { "index" } else { language.code() };
    let path = format!("cuss/{module}.js");
    if !sources.has(&path) {
        return Ok(Vec::new());
    }
    Ok(sources
        .text(&path)?
        .lines()
        .filter_map(|line| line.trim().trim_end_matches(',').rsplit_once(": "))
        .filter(|(_, rating)| matches!(*rating, "1" | "2"))
        .map(|(word, _)| word.trim_matches(['\'', '"']).to_owned())
        .collect())
}

fn naughty_words(sources: &Sources, language: Language) -> Result<Vec<String>> {
    let path = format!("naughty-words/{}.json", language.code());
    if sources.has(&path) { sources.json(&path) } else { Ok(Vec::new()) }
}
