//! The page's wasm module. `src/js/loader.js` calls `start`.

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Hangman runs in a browser: start it with scripts/serve.");
}

#[cfg(all(target_arch = "wasm32", feature = "app"))]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(
    catalogue: wasm_bindgen::JsValue,
    interface: &str,
    words: &str,
    note: &str,
    is_on_show: bool,
) {
    hangman::ui::start(catalogue, interface, words, note, is_on_show);
}
