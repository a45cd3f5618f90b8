//! Lists the word packs under `public/words/`, so that adding a file is all it takes to add one.
//! Only their names, audiences, sizes and pictures go into the wasm.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::audience::{Audience, SUITS};

const WORDS: &str =
    if cfg!(feature = "test-packs") { "tests/fixtures/site/public/words" } else { "public/words" };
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
        let first = self.text.lines().next().filter(|line| !line.starts_with(SUITS));
        let title = first.and_then(|line| line.strip_prefix('#')).map(str::trim);
        title.filter(|it| !it.is_empty()).unwrap_or(&self.id)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        let entries =
            self.text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
        entries.filter_map(|line| line.split('\t').next())
    }
}

/// Whatever is wrong with them is for `check-site` to say, and that cannot run until this has.
pub fn read_all() -> io::Result<Vec<PackFile>> {
    println!("cargo::rerun-if-changed={WORDS}");
    let mut packs = Vec::new();
    for folder in sorted_entries(Path::new(WORDS)).iter().filter(|path| path.is_dir()) {
        for file in sorted_entries(folder) {
            if file.extension().is_some_and(|extension| extension == "txt") {
                let text = String::from_utf8_lossy(&fs::read(&file)?).replace('\u{feff}', "");
                let audience = Audience::of_pack(&text).unwrap_or_default();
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
    let pictures = fs::read_to_string(Path::new(WORDS).join("pictures.txt")).unwrap_or_default();
    let tile = |pack: &PackFile| {
        let picture =
            pictures.lines().find_map(|line| line.strip_prefix(&pack.id)?.strip_prefix('\t'));
        (pack.words().count(), picture.unwrap_or(PLAIN_PICTURE))
    };
    format!("&{:?}", packs.iter().map(tile).collect::<Vec<_>>())
}

fn sorted_entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect();
    paths.retain(|path| !stem(path).starts_with('.'));
    paths.sort();
    paths
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
