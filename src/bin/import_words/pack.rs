//! An imported pack, and how it is written without harming the packs that are not imported.

use std::ops::RangeInclusive;
use std::{fs, path::Path};

use hangman::game::Language;

use crate::Result;

/// The lengths of the words in a Dictionary pack.
pub const DICTIONARY_LETTERS: RangeInclusive<usize> = 4..=12;

/// Ends the credit line of each imported pack, and so tells the importer which files are its own.
const MARK: &str = "Made by scripts/import-words; edits here are overwritten.";

pub struct Pack {
    pub language: Language,
    /// The file's name, less `.txt`.
    pub name: String,
    pub title: String,
    pub source: &'static str,
    pub lines: Vec<String>,
}

impl Pack {
    pub fn dictionary(language: Language, source: &'static str, words: Vec<String>) -> Self {
        Self {
            language,
            name: "dictionary".into(),
            title: "Dictionary".into(),
            source,
            lines: words,
        }
    }

    pub fn write(&self, words_folder: &Path) -> Result<()> {
        let Self { language, name, title, source, lines } = self;
        let folder = words_folder.join(language.code());
        let path = folder.join(name).with_extension("txt");
        if path.exists() && !is_imported(&path) {
            return Err(format!("{} was not imported, so it is left alone", path.display()).into());
        }
        fs::create_dir_all(folder)?;
        fs::write(path, format!("# {title}\n# From {source}. {MARK}\n{}\n", lines.join("\n")))?;
        Ok(())
    }
}

/// Clears away the last run's packs, so that a dropped or renamed theme leaves no file behind.
pub fn remove_imported(words_folder: &Path) -> Result<()> {
    let folders = Language::ALL.iter().map(|language| words_folder.join(language.code()));
    for folder in folders.filter(|folder| folder.exists()) {
        for file in fs::read_dir(folder)? {
            let path = file?.path();
            if is_imported(&path) {
                fs::remove_file(path)?;
            }
        }
    }
    Ok(())
}

fn is_imported(path: &Path) -> bool {
    fs::read_to_string(path)
        .is_ok_and(|text| text.lines().nth(1).is_some_and(|it| it.ends_with(MARK)))
}
