//! Keeps offensive words out, by our own deny list and by two stock filters.

use std::collections::HashSet;

use hangman::game::Language;

use crate::Result;
use crate::sources::Sources;
use crate::word_set::{DenyList, WordSet};

pub struct Filter {
    deny_list: DenyList,
    allowed: WordSet,
    stock: HashSet<String>,
}

impl Filter {
    pub fn load(sources: &Sources, language: Language) -> Result<Self> {
        let mut stock = cuss_words(sources, language)?;
        stock.extend(naughty_words(sources, language)?);
        Ok(Self {
            deny_list: DenyList::load(language)?,
            allowed: WordSet::load(language, "allow")?,
            stock: stock.iter().map(|word| word.to_lowercase()).collect(),
        })
    }

    pub fn passes(&self, text: &str) -> bool {
        let text = text.to_lowercase();
        let is_flagged = self.stock.contains(&text) && !self.allowed.contains(&text);
        !is_flagged && self.deny_list.find_in(&text).is_none()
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
