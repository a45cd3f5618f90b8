//! The opening for `#/`.

#![cfg_attr(target_arch = "wasm32", no_main)]

#[cfg(target_arch = "wasm32")]
mod exports;

#[cfg(not(target_arch = "wasm32"))]
fn main() {}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn open(arrival: &exports::Arrival) -> Option<exports::Playing> {
    hangman::play::opening::Opening::solo(
        exports::first_visit(arrival),
        &arrival.text("pack"),
        &arrival.text("file"),
    )
    .map(exports::Playing)
}
