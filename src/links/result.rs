//! A pupil's result as a link.

use crate::game::Language;
use crate::records::results::{MAX_ANSWERS, PupilResult};

use super::envelope::{LinkError, MAX_PAYLOAD_CHARACTERS, pack, unpack};

const VERSION: u32 = 3;
const MAX_BYTES: usize = 128 * 1024;

/// What comes before a payload. Mail programs wrap a link in one of their own, and escape it.
const MARKERS: [&str; 3] = ["#/r/", "%23/r/", "%23%2Fr%2F"];

/// Gives `None` if the result is too long for a link.
pub fn encode(result: &PupilResult) -> Option<String> {
    pack(version_of(result), &result.encode(), MAX_BYTES)
        .filter(|_| result.answers.len() <= MAX_ANSWERS)
}

/// Version 1 names no work, and there was no version 2.
fn version_of(result: &PupilResult) -> u32 {
    if result.work.is_some() { VERSION } else { 1 }
}

pub fn decode(payload: &str) -> Result<PupilResult, LinkError> {
    if payload.len() > MAX_PAYLOAD_CHARACTERS {
        return Err(LinkError::TooLarge);
    }
    let (version, json) = unpack(payload, VERSION, MAX_BYTES)?;
    let result: PupilResult = serde_json::from_str(&json).map_err(|_| LinkError::Damaged)?;
    if result.answers.len() > MAX_ANSWERS {
        return Err(LinkError::TooLarge);
    }
    Language::from_code(&result.language).ok_or(LinkError::Newer)?;
    result.checked().filter(|it| version_of(it) == version).ok_or(LinkError::Damaged)
}

/// The payload of each result link in a line of any text.
pub fn payloads_in(line: &str) -> impl Iterator<Item = &str> {
    let starts = MARKERS.into_iter().flat_map(|marker| line.split(marker).skip(1));
    starts.map(|rest| {
        let is_beyond = |it: char| !it.is_ascii_uppercase() && !it.is_ascii_digit();
        rest.split(is_beyond).next().unwrap_or_default()
    })
}
