//! Lists the word packs under `public/words/`, so that adding a file is all it takes to add one.
//! Only their names, audiences, sizes and pictures go into the wasm.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::audience::Audience;

const WORDS: &str = "public/words";
const PICTURES: &str = "public/words/pictures.txt";
const PLAIN_PICTURE: &str = "🧩";

pub struct PackFile {
    pub language: String,
    id: String,
    audience: Audience,
    text: String,
}

impl PackFile {
    /// The opening `# Title` line, or else the file's name.
    fn title(&self) -> &str {
        self.text.lines().next().and_then(|line| line.strip_prefix('#')).map_or(&self.id, str::trim)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        let entries = self.text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        entries.filter_map(|line| line.split('\t').next())
    }
}

pub fn read_all() -> Result<Vec<PackFile>, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={WORDS}");
    let mut packs = Vec::new();
    for folder in sorted_entries(Path::new(WORDS))?.iter().filter(|path| path.is_dir()) {
        for file in sorted_entries(folder)? {
            if file.extension().is_some_and(|extension| extension == "txt") {
                let text = fs::read_to_string(&file)
                    .map_err(|error| format!("{}: {error}", file.display()))?;
                let text = text.trim_start_matches('\u{feff}').to_owned();
                let audience = Audience::of_pack(&text)
                    .ok_or_else(|| format!("{}: no such audience", file.display()))?;
                packs.push(PackFile { language: stem(folder), id: stem(&file), audience, text });
            }
        }
    }
    Ok(packs)
}

/// Each language's code on a line, then a line for each of its packs: `id<TAB>title<TAB>audience`.
pub fn catalogue(packs: &[PackFile]) -> String {
    let mut lines = Vec::new();
    for packs in packs.chunk_by(|one, next| one.language == next.language) {
        lines.push(packs[0].language.clone());
        for pack in packs {
            let title = pack.title().replace('\t', " ");
            lines.push(format!("{}\t{title}\t{}", pack.id, pack.audience.id()));
        }
    }
    lines.join("\n")
}

/// A Rust slice of each pack's size and picture.
pub fn tiles(packs: &[PackFile]) -> String {
    let pictures = fs::read_to_string(PICTURES).unwrap_or_default();
    let tile = |pack: &PackFile| {
        let picture =
            pictures.lines().find_map(|line| line.strip_prefix(&pack.id)?.strip_prefix('\t'));
        (pack.words().count(), picture.unwrap_or(PLAIN_PICTURE))
    };
    format!("&{:?}", packs.iter().map(tile).collect::<Vec<_>>())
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
