//! Randomness, seeded by the browser.

use leptos::prelude::window;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::clock;

pub fn rng() -> Xoshiro256PlusPlus {
    let mut seed = [0; 32];
    match window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut seed)) {
        Ok(_) => Xoshiro256PlusPlus::from_seed(seed),
        Err(_) => Xoshiro256PlusPlus::seed_from_u64(clock::now()),
    }
}
