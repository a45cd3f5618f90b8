//! Makes the imported packs, the solver's dictionary and their notices. `docs/words.md` explains
//! the choices; `scripts/import-words` fetches the sources and runs this.

mod english;
mod filter;
mod pack;
mod sources;
mod word_set;
mod wordnet;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use english::Vocabulary;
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
    // Everything is made before anything is written, so a bad source leaves the site as it was.
    let vocabulary = Vocabulary::load(sources)?;
    let packs = [vocabulary.dictionary_pack(&WordNet::load(sources)?)?];

    let words_folder = public.join("words");
    pack::remove_imported(&words_folder)?;
    for pack in &packs {
        pack.write(&words_folder)?;
        println!("{:>6}  {}/{}", pack.lines.len(), pack.language.code(), pack.name);
    }
    fs::create_dir_all(public.join("solver"))?;
    fs::write(public.join("solver/en.txt"), vocabulary.solver_dictionary())?;
    Ok(())
}
