//! A pupil's result as a link.

use crate::game::Language;
use crate::records::results::{MAX_ANSWERS, PupilResult};
use crate::sorting::Order;

use super::envelope::{LinkError, MAX_PAYLOAD_CHARACTERS, pack, unpack};

const VERSION: u32 = 3;
const MAX_BYTES: usize = 128 * 1024;

/// What comes before a payload. Mail programs wrap a link in one of their own, and escape it.
const MARKERS: [&str; 3] = ["#/r/", "%23/r/", "%23%2Fr%2F"];
/// How many lines of capitals and digits may follow a link, as "OK" and a time do in a chat.
const MOST_STRAY_LINES: usize = 6;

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
    PupilResult { filed: None, ..result }
        .checked()
        .filter(|it| version_of(it) == version)
        .ok_or(LinkError::Damaged)
}

/// Each result link in any text, with the line that it begins on, counted from 1. Mail may have
/// broken a link across lines, and quoted them.
pub fn find_in(text: &str) -> Vec<(usize, Result<PupilResult, LinkError>)> {
    let (mut joined, mut line_ends) = (String::new(), Vec::new());
    for line in text.lines() {
        joined += line.trim_start_matches(['>', ' ', '\t']).trim_end().trim_end_matches('=');
        line_ends.push(joined.len());
    }
    let mut starts: Vec<_> =
        MARKERS.iter().flat_map(|marker| joined.match_indices(marker)).collect();
    starts.order_by(Ord::cmp);
    let link = |(at, marker): (usize, &str)| {
        let (start, line) = (at + marker.len(), line_ends.partition_point(|&end| end <= at));
        let is_beyond = |it: char| !it.is_ascii_uppercase() && !it.is_ascii_digit();
        let run = joined[start..].split(is_beyond).next().unwrap_or_default();
        // The next lines may begin with capitals of their own, and only the checksum can tell.
        let breaks = line_ends[line..]
            .iter()
            .skip_while(|&&end| end <= start)
            .map(|end| end - start)
            .take_while(|&it| it < run.len());
        let mut lengths: Vec<_> = breaks.chain([run.len()]).collect();
        lengths.dedup();
        let mut longest =
            lengths.iter().rev().take(MOST_STRAY_LINES).map(|&length| decode(&run[..length]));
        (line + 1, longest.find(Result::is_ok).unwrap_or_else(|| decode(&run[..lengths[0]])))
    };
    starts.into_iter().map(link).collect()
}
