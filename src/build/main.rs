//! Cargo's build script. It writes the code that follows from the files in `public/`.

mod messages;
mod packs;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    if env::var_os("CARGO_FEATURE_SPLIT").is_some() && env::var("TARGET")?.starts_with("wasm32") {
        // The splitter follows relocations to find what each screen alone uses.
        println!("cargo::rustc-link-arg-bin=hangman=--emit-relocs");
    }
    let output = PathBuf::from(env::var("OUT_DIR")?);
    let (packs, tiles) = packs::catalogue()?;
    fs::write(output.join("packs.rs"), packs)?;
    fs::write(output.join("pack_tiles.rs"), tiles)?;
    fs::write(output.join("messages.rs"), messages::lookup_macro()?)?;
    Ok(())
}
