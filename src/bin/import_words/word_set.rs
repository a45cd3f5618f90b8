//! The word lists under `curation/`. The test of shipped words reads them too.

use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::{fs, path::PathBuf};

use hangman::game::Language;

const ENGLISH_SUFFIXES: &[&str] =
    &["s", "es", "ed", "ing", "ings", "er", "ers", "est", "ly", "ness"];

/// Where the lists that steer the importer are kept.
pub fn curation_folder() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "src/bin/import_words/curation"].iter().collect()
}

/// The text of `curation/<language>/<name>.txt`. A language need not have every list.
pub fn curation_file(language: Language, name: &str) -> io::Result<String> {
    let path = curation_folder().join(language.code()).join(name).with_extension("txt");
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        other => other,
    }
}

/// The lines of a curation file that are neither blank nor comments.
pub fn content_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with("# "))
}

/// The words of a phrase, in lower case.
pub fn words_in(text: &str) -> impl Iterator<Item = String> {
    text.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).map(str::to_lowercase)
}

/// What an English word may have been before `suffix` was added: "hop" or "hope" for "hoped".
pub fn possible_bases(word: &str, suffix: &str) -> Vec<String> {
    let Some(stem) = word.strip_suffix(suffix).filter(|stem| stem.len() > 1) else {
        return Vec::new();
    };
    let mut bases = vec![stem.to_owned()];
    if suffix != "s" {
        bases.push(format!("{stem}e"));
        match stem.as_bytes() {
            [.., b'i'] => bases.push(format!("{}y", &stem[..stem.len() - 1])),
            [.., a, b] if a == b && b.is_ascii() => bases.push(stem[..stem.len() - 1].to_owned()),
            _ => {}
        }
    }
    bases
}

/// Lower-case words set apart by white space. `word*` stands for all that begin with `word`.
pub struct WordSet {
    words: HashSet<String>,
    beginnings: Vec<String>,
}

impl WordSet {
    pub fn load(language: Language, name: &str) -> io::Result<Self> {
        let text = curation_file(language, name)?;
        let mut set = Self { words: HashSet::new(), beginnings: Vec::new() };
        for item in content_lines(&text).flat_map(str::split_whitespace) {
            if let Some(beginning) = item.strip_suffix('*') {
                set.beginnings.push(beginning.to_owned());
            } else {
                set.words.insert(item.to_owned());
            }
        }
        Ok(set)
    }

    pub fn contains(&self, word: &str) -> bool {
        self.words.contains(word) || self.beginnings.iter().any(|it| word.starts_with(it))
    }
}

/// Words to keep out, in any inflection, less some exceptions.
pub struct Blocklist {
    language: Language,
    blocked: WordSet,
    exceptions: WordSet,
}

impl Blocklist {
    /// The words that ship nowhere.
    pub fn denied(language: Language) -> io::Result<Self> {
        Self::load(language, "deny", "allow")
    }

    /// The words that the solver counts, but that it never deals or shows.
    pub fn unshown(language: Language) -> io::Result<Self> {
        Self::load(language, "unshown", "harmless")
    }

    fn load(language: Language, blocked: &str, exceptions: &str) -> io::Result<Self> {
        let (blocked, exceptions) =
            (WordSet::load(language, blocked)?, WordSet::load(language, exceptions)?);
        Ok(Self { language, blocked, exceptions })
    }

    /// Blocks these words too, and so their inflections.
    pub fn and(mut self, words: impl IntoIterator<Item = String>) -> Self {
        self.blocked.words.extend(words);
        self
    }

    /// The first word of `text` that is blocked.
    pub fn find_in(&self, text: &str) -> Option<String> {
        words_in(text).find(|word| !self.exceptions.contains(word) && self.blocks(word))
    }

    fn blocks(&self, word: &str) -> bool {
        let suffixes = if self.language == Language::English { ENGLISH_SUFFIXES } else { &[] };
        let mut bases = suffixes.iter().flat_map(|suffix| possible_bases(word, suffix));
        self.blocked.contains(word) || bases.any(|base| self.blocked.contains(&base))
    }
}
