//! The page's wasm module. `src/js/loader.js` calls `start`.

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Hangman runs in a browser: start it with scripts/serve.");
}

#[cfg(all(target_arch = "wasm32", feature = "app"))]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(
    catalogue: wasm_bindgen::JsValue,
    interface: String,
    words: String,
    typed: String,
    pack_url: String,
    pack_text: String,
) {
    hangman::ui::start(hangman::ui::Handover {
        interface,
        words,
        catalogue,
        typed,
        pack_url,
        pack_text,
    });
}
