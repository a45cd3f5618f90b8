//! The opening for a daily word.

#![cfg_attr(target_arch = "wasm32", no_main)]

#[cfg(target_arch = "wasm32")]
mod exports;

#[cfg(not(target_arch = "wasm32"))]
fn main() {}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn open(arrival: &exports::Arrival) -> Option<exports::Playing> {
    let route = hangman::links::route::Route::parse(&arrival.text("fragment"));
    hangman::play::opening::Opening::daily(
        exports::first_visit(arrival),
        &route,
        &arrival.text("file"),
    )
    .map(exports::Playing)
}
