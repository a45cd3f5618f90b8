//! The writer of workbooks as a web worker's wasm module. `src/js/sheet-writer.js` feeds it tables.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use hangman::school::class::xlsx;
    use wasm_bindgen::prelude::wasm_bindgen;

    /// `table` is a `Spreadsheet` as JSON.
    #[wasm_bindgen]
    pub fn write(table: &str) -> Option<Vec<u8>> {
        xlsx::write(&serde_json::from_str(table).ok()?).ok()
    }
}
