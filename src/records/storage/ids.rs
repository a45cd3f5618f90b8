//! Short ASCII names for things.

use rand::{Rng, RngExt};

use crate::game::Round;

pub const PLAYER_LENGTH: usize = 6;
pub const ROUND_LENGTH: usize = 10;
pub const LIST_LENGTH: usize = 8;
pub const MATCH_LENGTH: usize = 8;
pub const WORK_LENGTH: usize = 8;
pub const CLASS_LENGTH: usize = 8;
/// It is longer than a player's usual id, so that none is taken for a pupil's.
const PUPIL_MARK: &str = "pupil00";

fn digit(value: u32) -> char {
    char::from_digit(value % 36, 36).unwrap_or('0')
}

pub fn random(length: usize, rng: &mut impl Rng) -> String {
    (0..length).map(|_| digit(rng.random())).collect()
}

/// For a pupil of the register. It is their id as a player too, wherever their card is scanned.
pub fn for_pupil(rng: &mut impl Rng) -> String {
    [PUPIL_MARK, &random(8, rng)].concat()
}

pub fn is_pupils(id: &str) -> bool {
    is_valid_player(id) && id.strip_prefix(PUPIL_MARK).is_some_and(|rest| !rest.is_empty())
}

/// Whether an id from a file is safe to use in keys and routes.
pub fn is_valid(id: &str) -> bool {
    (1..=40).contains(&id.len()) && id.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
}

/// A player's id must leave room for a date or a link's tag, as some rounds' ids hold both.
pub fn is_valid_player(id: &str) -> bool {
    is_valid(id) && id.len() <= 24
}

/// A match's id must leave room for a round's, as its rounds' ids hold both.
pub fn is_valid_match(id: &str) -> bool {
    is_valid(id) && id.len() <= 24
}

pub fn base36(mut number: u64) -> String {
    let mut digits = String::new();
    loop {
        digits.insert(0, digit((number % 36) as u32));
        number /= 36;
        if number == 0 {
            return digits;
        }
    }
}

/// FNV-1a. Links depend on it, so it can never change.
pub fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The same text always gets the same id.
pub fn of_text(text: &str) -> String {
    base36(checksum(text.as_bytes()).into())
}

/// A first match needs no saving, since its id follows from who plays it and which list, if any.
pub fn of_first_match(owner: &str, list: Option<&str>) -> String {
    of_text(&[owner, list.unwrap_or_default()].join("."))
}

/// The same word, clue and rules are one challenge, whoever sends it and with whatever score.
pub fn of_challenge(round: &Round, clue: &str) -> String {
    let secret = round.secret();
    of_text(&[round.rules().id(), secret.language().code(), secret.text(), clue].join("\n"))
}
