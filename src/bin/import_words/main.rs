//! Makes the imported packs, the solver's dictionary and their notices. `docs/words.md` explains
//! the choices; `scripts/import-words` fetches the sources and runs this.

mod english;
mod everyday;
mod filter;
mod notices;
mod pack;
mod pictures;
mod scowl;
mod sources;
mod word_set;
mod wordnet;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use english::Vocabulary;
use hangman::game::Language;
use sources::Sources;
use wordnet::WordNet;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let outcome = match &arguments[..] {
        [sources, public] => import(&Sources::new(sources.into()), Path::new(public)),
        _ => Err("usage: import-words SOURCES_FOLDER PUBLIC_FOLDER".into()),
    };
    if let Err(error) = outcome {
        eprintln!("import-words: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn import(sources: &Sources, public: &Path) -> Result<()> {
    // Every pack is made before any is written, so a bad source leaves the site as it was.
    let (wordnet, known) = (WordNet::load(sources)?, Vocabulary::load(sources)?);
    let (unshown, one_sided) = (known.unshown_words()?, scowl::one_sided_spellings(sources)?);
    let mut packs = Vec::new();
    let themes = pictures::load_themes()?;
    for &language in Language::ALL.iter().filter(|&&it| it != Language::English) {
        packs.extend(everyday::dictionary_pack(sources, language)?);
        packs.extend(pictures::themed_packs(sources, language, &themes)?);
    }

    pack::replace_imported(&public.join("words"), &packs)?;
    for pack in &packs {
        println!("{:>6}  {}/{}", pack.lines.len(), pack.language.code(), pack.name);
    }
    fs::create_dir_all(public.join("solver"))?;
    fs::write(public.join("solver/en.txt"), known.word_list())?;
    fs::write(public.join("solver/en-tiers.txt"), known.tiers(&wordnet))?;
    fs::write(public.join("solver/en-unshown.txt"), unshown)?;
    fs::write(word_set::curation_folder().join("en/one-sided.txt"), one_sided)?;
    notices::copy(sources, &public.join("notices"))
}
