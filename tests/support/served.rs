//! The files of the site that tests run on: the game's own, but for the packs.

/// The `test-packs` feature gives the crate the catalogue of these same packs.
pub fn read(url: &str) -> std::io::Result<String> {
    let site = if url.starts_with("words/") { "tests/fixtures/site" } else { "." };
    std::fs::read_to_string(format!("{}/{site}/public/{url}", env!("CARGO_MANIFEST_DIR")))
}
