//! Lists the word packs under `public/words/`, so that adding a file is all it takes to add one.
//! Only their names, sizes and pictures go into the wasm.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

const WORDS: &str = "public/words";
const PICTURES: &str = "public/words/pictures.txt";
const PLAIN_PICTURE: &str = "🧩";

/// Two Rust slices in one order: the packs, and the size and picture of each.
pub fn catalogue() -> Result<(String, String), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={WORDS}");
    let pictures = fs::read_to_string(PICTURES).unwrap_or_default();
    let (mut packs, mut tiles) = (String::new(), String::new());
    for folder in sorted_entries(Path::new(WORDS))?.iter().filter(|path| path.is_dir()) {
        for file in sorted_entries(folder)? {
            if file.extension().is_some_and(|extension| extension == "txt") {
                let text = fs::read_to_string(&file)
                    .map_err(|error| format!("{}: {error}", file.display()))?;
                let (text, language, id) =
                    (text.trim_start_matches('\u{feff}'), stem(folder), stem(&file));
                let title = text
                    .lines()
                    .next()
                    .and_then(|line| line.strip_prefix('#'))
                    .map_or(&*id, str::trim);
                writeln!(
                    packs,
                    "Pack {{ language: {language:?}, id: {id:?}, title: {title:?} }},"
                )?;

                let size =
                    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).count();
                let picture =
                    pictures.lines().find_map(|line| line.strip_prefix(&id)?.strip_prefix('\t'));
                writeln!(tiles, "({size}, {:?}),", picture.unwrap_or(PLAIN_PICTURE))?;
            }
        }
    }
    Ok((format!("&[\n{packs}]"), format!("&[\n{tiles}]")))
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
