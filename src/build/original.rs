//! Sets `cfg(original_words)` unless a fork has renamed the site, or added or removed packs. The
//! tests that count on the game's own words run only then.

use std::collections::BTreeSet;
use std::fs;

use super::messages::Catalogue;
use super::packs::PackFile;

const SETTINGS: &str = "site.toml";
const GUIDE: &str = "docs/words.md#add-a-pack";

pub fn declare(packs: &[PackFile], english: &Catalogue) {
    println!("cargo::rerun-if-changed={SETTINGS}");
    // `check-site` reports whatever is wrong with the file.
    let settings = fs::read_to_string(SETTINGS).ok().and_then(|it| it.parse::<toml::Table>().ok());
    let name = settings.as_ref().and_then(|it| it.get("name")?.as_str());
    let has_own_name = name.is_some_and(|name| name.trim() == english["app.name"]);

    // Each of the game's own packs has its title in the catalogue, to be translated.
    let own_titles: BTreeSet<_> =
        english.keys().filter_map(|it| it.strip_prefix("pack.")).collect();
    let has_own_titles = own_titles == packs.iter().map(PackFile::title).collect();
    let languages: Vec<_> = packs.chunk_by(|one, next| one.language == next.language).collect();
    let translated_sizes: BTreeSet<_> =
        languages.iter().filter(|it| it[0].language != "en").map(|it| it.len()).collect();
    let has_every_language = languages.len() == super::messages::codes().len();

    println!("cargo::rustc-check-cfg=cfg(original_words)");
    if has_own_name && has_own_titles && has_every_language && translated_sizes.len() == 1 {
        println!("cargo::rustc-cfg=original_words");
    } else if has_own_name {
        println!("cargo::warning=the set of packs has changed, so many tests are off; see {GUIDE}");
    }
}
