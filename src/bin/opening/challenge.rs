//! The opening for a challenge.

#![cfg_attr(target_arch = "wasm32", no_main)]

#[cfg(target_arch = "wasm32")]
mod exports;

#[cfg(not(target_arch = "wasm32"))]
fn main() {}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn open(arrival: &exports::Arrival) -> Option<exports::Playing> {
    let route = hangman::links::route::Route::parse(&arrival.text("fragment"));
    hangman::play::opening::Opening::challenge(exports::first_visit(arrival), &route)
        .map(exports::Playing)
}
