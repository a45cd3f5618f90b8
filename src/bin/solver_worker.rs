//! The solver as the web worker's wasm module. `src/js/solver.js` feeds it messages.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use hangman::solver::Dictionary;
    use hangman::worker;
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    pub struct Solver(Dictionary);

    #[wasm_bindgen]
    impl Solver {
        #[wasm_bindgen(constructor)]
        pub fn new(word_list: &str, packs: Vec<String>) -> Self {
            Self(worker::dictionary(word_list, &packs))
        }

        pub fn answer(&self, request: &str) -> Option<String> {
            worker::answer(&self.0, request)
        }
    }
}
