//! Lists the word packs under `public/words/`, so that adding a file is all it takes to add one.
//! Only their names go into the wasm.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

const WORDS: &str = "public/words";

pub fn catalogue() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={WORDS}");
    let mut packs = String::from("&[\n");
    for folder in sorted_entries(Path::new(WORDS))?.iter().filter(|path| path.is_dir()) {
        for file in sorted_entries(folder)? {
            if file.extension().is_some_and(|extension| extension == "txt") {
                let (language, id, title) = (stem(folder), stem(&file), title(&file)?);
                writeln!(
                    packs,
                    "Pack {{ language: {language:?}, id: {id:?}, title: {title:?} }},"
                )?;
            }
        }
    }
    Ok(packs + "]")
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The opening `# Title` line, or else the file's name.
fn title(file: &Path) -> Result<String, String> {
    let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    let first_line = text.trim_start_matches('\u{feff}').lines().next().unwrap_or_default();
    Ok(first_line.strip_prefix('#').map_or_else(|| stem(file), |title| title.trim().to_owned()))
}
