//! Telling which format a file or a paste is in.

use serde::{Deserialize, Serialize};

use super::limits::{ListError, MAX_BYTES, MAX_FILE_BYTES};

/// The formats that need a library. They are read in a worker, which is fetched on first use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// A workbook or a document. Each is told by what it holds, whatever its name.
    Office,
    Markdown,
    Json,
    Kvtml,
    /// Lines with HTML entities, such as `&eacute;`.
    Escaped,
}

/// How a zip begins, and the older container of `.xls` and of any Office file with a password.
pub(super) const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
/// How pictures and other documents begin.
const FOREIGN: [&[u8]; 7] =
    [b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"\0\0\0"];
const OFFICE_ENDINGS: [&str; 5] = ["xlsx", "xlsm", "ods", "docx", "odt"];

impl Format {
    /// Enough of a file to tell by.
    pub const TELLING_BYTES: usize = 8;

    /// Gives `None` for text, which must be decoded before anything more can be told.
    pub fn of_file(name: &str, size: usize, start: &[u8]) -> Result<Option<Self>, ListError> {
        let is_office = start.starts_with(ZIP) || start.starts_with(COMPOUND_FILE);
        match is_office {
            _ if size == 0 => Err(ListError::Empty),
            true if size > MAX_FILE_BYTES => Err(ListError::FileTooLarge),
            true => Ok(Some(Self::Office)),
            // Before the size, because "too large" would send a photo's owner off to shrink it.
            false if FOREIGN.iter().any(|it| start.starts_with(it)) => Err(ListError::NotAList),
            false if has_ending(name, &OFFICE_ENDINGS) => Err(ListError::DamagedFile),
            false if size > MAX_BYTES => Err(ListError::TooLarge),
            false => Ok(None),
        }
    }

    /// Gives `None` for plain lines. A paste has no `name`.
    pub fn of_text(name: &str, text: &str) -> Result<Option<Self>, ListError> {
        let content = unwrapped(text);
        let start = content.chars().take(9).collect::<String>().to_lowercase();
        if text.len() > MAX_BYTES {
            Err(ListError::TooLarge)
        } else if json_in(content).is_some() {
            Ok(Some(Self::Json))
        } else if content.starts_with('<') && content.contains("<kvtml") {
            Ok(Some(Self::Kvtml))
        } else if ["<?xml", "<!doctype", "<html", "<svg"].iter().any(|it| start.starts_with(it)) {
            Err(ListError::NotAList)
        } else {
            let markdown = has_ending(name, &["md", "markdown"]).then_some(Self::Markdown);
            Ok(markdown.or(has_entities(text).then_some(Self::Escaped)))
        }
    }
}

fn has_entities(text: &str) -> bool {
    text.split('&').skip(1).any(|after| {
        let rest = after.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '#');
        rest.starts_with(';') && after.len() - rest.len() > 1
    })
}

fn has_ending(name: &str, endings: &[&str]) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, own)| endings.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// Without a byte-order mark, or a chat assistant's code fence.
pub(super) fn unwrapped(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}').trim();
    let fenced = text.strip_prefix("```").and_then(|it| it.split_once('\n'));
    fenced.map_or(text, |(_, inside)| inside.trim_end_matches('`').trim())
}

/// The JSON that the text is, or that it gives a name to: `const words = ["cat"];`.
pub(super) fn json_in(text: &str) -> Option<&str> {
    let comments = text.split_inclusive('\n').take_while(|line| line.starts_with("//"));
    let text = text[comments.map(str::len).sum()..].trim_start();
    let assigned = text.split_once('=').filter(|(name, _)| !name.contains(['\n', '#', '"']));
    let value = assigned.map(|(_, value)| value.trim_start().trim_end_matches(';'));
    let opens = |text: &str, first, next: &[char]| {
        text.strip_prefix(first).is_some_and(|rest: &str| rest.trim_start().starts_with(next))
    };
    // Not `[1] cat`, which is a numbered word.
    let is_json = |it: &&str| opens(it, '[', &['"', '[', '{']) || opens(it, '{', &['"']);
    [text].into_iter().chain(value).find(is_json)
}
