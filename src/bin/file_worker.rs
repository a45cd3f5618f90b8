//! The file formats' libraries as a web worker's wasm module. `src/js/file-reader.js` feeds it files.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use hangman::lists::import::formats;
    use wasm_bindgen::prelude::wasm_bindgen;

    /// `format` is a `Format` as JSON, and the answer a `Result<Source, ListError>`.
    #[wasm_bindgen]
    pub fn read(format: &str, bytes: &[u8]) -> Option<String> {
        serde_json::to_string(&formats::read(serde_json::from_str(format).ok()?, bytes)).ok()
    }
}
