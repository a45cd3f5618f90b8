//! The reader of QR codes as a web worker's wasm module. `src/js/code-reader.js` feeds it pictures.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use hangman::school::class::codes;
    use wasm_bindgen::prelude::wasm_bindgen;

    /// Gives each code's text on a line of its own.
    #[wasm_bindgen]
    pub fn read(rgba: &[u8], width: usize) -> String {
        codes::read(rgba, width).join("\n")
    }
}
