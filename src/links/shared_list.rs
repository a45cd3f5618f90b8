//! A word list as a link.

use crate::game::Language;
use crate::lists::entry::ListEntry;
use crate::lists::import::MAX_BYTES;
use crate::lists::list::{List, MAX_ENTRIES};
use crate::lists::options::ListOptions;
use crate::records::storage::{fields, ids};

use super::envelope::{LinkError, pack, unpack};

const VERSION: u32 = 3;

/// Discord refuses a longer one, and Google Classroom one of 2,025 characters.
pub const LONGEST_WELCOME_LINK: usize = 2000;

/// Gives `None` if the list is too long for a link.
pub fn encode(list: &List) -> Option<String> {
    pack(VERSION, &serde_json::to_string(&list.as_shared()).ok()?, MAX_BYTES)
}

/// HTML that shows a list's link inside another page, and lets it speak and copy a result's link.
pub fn embed_code(link: &str, title: &str) -> String {
    let [link, title] = [link, title].map(|it| it.replace('&', "&amp;").replace('"', "&quot;"));
    format!(
        r#"<iframe src="{link}" title="{title}" width="100%" height="720" allow="autoplay; clipboard-write"></iframe>"#
    )
}

/// The list has entries, and all can be played.
pub fn decode(payload: &str) -> Result<List, LinkError> {
    let list = match unpack(payload, VERSION, MAX_BYTES)? {
        // Its checksum was right, so what cannot be read is a language or an option that this lacks.
        (VERSION, json) => serde_json::from_str(&json)
            .map_err(|error| if error.is_data() { LinkError::Newer } else { LinkError::Damaged })?,
        (version, line) => List { id: ids::of_text(payload), ..from_fields(version, &line)? },
    };
    if list.entries.len() > MAX_ENTRIES {
        return Err(LinkError::TooLarge);
    }
    let played = list.as_shared().validated();
    played.filter(|it| !it.entries.is_empty()).ok_or(LinkError::Damaged)
}

/// Version 1 has no flags, and neither it nor version 2 has an id.
fn from_fields(version: u32, line: &str) -> Result<List, LinkError> {
    let fields = fields::split_all(line);
    let ([name, language, rules, scene], rest) =
        fields.split_first_chunk().ok_or(LinkError::Damaged)?;
    let (flags, words) = match rest {
        [flags, words @ ..] if version > 1 => (flags.as_str(), words),
        words => ("", words),
    };
    let language = Language::from_code(language).ok_or(LinkError::Newer)?;
    let options = ListOptions::from_ids(rules, scene, flags).filter(|it| it.flags() == flags);
    let list = List {
        name: name.clone(),
        language,
        options: Some(options.ok_or(LinkError::Newer)?),
        ..List::default()
    };
    let (pairs, []) = words.as_chunks() else { return Err(LinkError::Damaged) };
    Ok(list.with(pairs.iter().map(|[word, clue]| ListEntry::new(word, clue))))
}
