//! The encodings that a text file can be read in. The browser does the decoding.

use crate::game::Language;

/// A WHATWG name, in lower case.
pub type Encoding = &'static str;

pub const UTF_8: Encoding = "utf-8";
pub const ALL: [Encoding; 13] = [
    UTF_8,
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-1253",
    "windows-1254",
    "windows-1255",
    "windows-1256",
    "windows-1257",
    "koi8-r",
    "macintosh",
    "utf-16le",
    "utf-16be",
];

/// The encoding that a file's byte-order mark names.
pub fn marked_in(bytes: &[u8]) -> Option<Encoding> {
    match bytes {
        [0xef, 0xbb, 0xbf, ..] => Some(UTF_8),
        [0xff, 0xfe, ..] => Some("utf-16le"),
        [0xfe, 0xff, ..] => Some("utf-16be"),
        _ => None,
    }
}

/// What to offer once `failed` has not worked: what Windows saves the language in or else its
/// older rival, and UTF-8.
pub fn others_to_try(failed: Encoding, language: Language) -> impl Iterator<Item = Encoding> {
    let usual = language.legacy_encoding();
    let next = match failed {
        _ if failed != usual => Some(usual),
        "windows-1251" => Some("koi8-r"),
        "windows-1252" => Some("macintosh"),
        _ => None,
    };
    next.into_iter().chain((failed != UTF_8).then_some(UTF_8))
}
