//! The solver as the web worker's wasm module. `src/js/solver.js` feeds it messages.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use hangman::game::Language;
    use hangman::solver::{Dictionary, protocol};
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    pub struct Solver(Dictionary);

    #[wasm_bindgen]
    impl Solver {
        #[wasm_bindgen(constructor)]
        pub fn new(language: &str, texts: Vec<String>) -> Self {
            Self(protocol::dictionary(Language::from_code(language).unwrap_or_default(), &texts))
        }

        pub fn answer(&self, request: &str) -> Option<String> {
            protocol::answer(&self.0, request)
        }
    }
}
