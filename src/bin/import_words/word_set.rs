//! The deny, allow and omit lists under `curation/`. The test of shipped words reads them too.

use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::{fs, path::PathBuf};

use hangman::game::Language;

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

/// A language's deny list, less the exceptions on its allow list.
pub struct DenyList {
    language: Language,
    denied: WordSet,
    allowed: WordSet,
}

impl DenyList {
    pub fn load(language: Language) -> io::Result<Self> {
        let (denied, allowed) =
            (WordSet::load(language, "deny")?, WordSet::load(language, "allow")?);
        Ok(Self { language, denied, allowed })
    }

    /// The first word of `text` that must not be shown.
    pub fn find_in(&self, text: &str) -> Option<String> {
        words_in(text).find(|word| !self.allowed.contains(word) && self.denies(word))
    }

    fn denies(&self, word: &str) -> bool {
        let suffixes: &[&str] =
            if self.language == Language::English { &["s", "es", "ed", "ing"] } else { &[] };
        let mut bases = suffixes.iter().flat_map(|suffix| possible_bases(word, suffix));
        self.denied.contains(word) || bases.any(|base| self.denied.contains(&base))
    }
}
