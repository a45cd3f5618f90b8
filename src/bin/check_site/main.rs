//! Checks what a fork edits: `site.toml` and `public/words/`, in the current folder. It prints the
//! settings as JSON for the rest of the build, or else each mistake with its file and line.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod mistake;
mod packs;
mod settings;

use std::process::ExitCode;

fn main() -> ExitCode {
    let (languages, mut mistakes) = packs::check();
    match settings::read(&languages) {
        Ok(settings) if mistakes.is_empty() => {
            println!("{settings:#}");
            return ExitCode::SUCCESS;
        }
        Ok(_) => {}
        Err(more) => mistakes.extend(more),
    }
    for mistake in mistakes {
        eprintln!("error: {mistake}");
    }
    ExitCode::FAILURE
}
