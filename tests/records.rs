//! What is saved, counted and shared.

use hangman::calendar::Day;

use memory::Memory;

#[path = "records/frozen.rs"]
mod frozen;
#[path = "records/memory.rs"]
mod memory;

fn day(date: &str) -> Day {
    Day::parse(date).unwrap()
}

/// Storage as version 1 left it, with every kind of key.
fn frozen_storage() -> Memory {
    Memory::holding(&serde_json::from_str(include_str!("fixtures/v1/storage.json")).unwrap())
}

const FROZEN_BACKUP: &str = include_str!("fixtures/v1/backup.json");
