//! The encodings that a word file can be read in, and whether the text that came out is usable.
//! The browser does the decoding.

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileFault {
    #[error("the file is too large")]
    TooLarge,
    /// A workbook, a document, a picture or some other binary file.
    #[error("the file is not text")]
    NotText,
    #[error("the file is in another encoding")]
    WrongEncoding,
}

/// Judges what a file, or the start of one that `is_too_large`, was decoded to.
pub fn check(text: &str, encoding: Encoding, is_too_large: bool) -> Result<(), FileFault> {
    // Before the size, because "too large" would send a photo's owner off to shrink it.
    if is_binary(text) {
        Err(FileFault::NotText)
    } else if is_too_large {
        Err(FileFault::TooLarge)
    } else if text.contains(char::REPLACEMENT_CHARACTER)
        || (encoding != UTF_8
            && (is_garbled(text) || mixes_alphabets(text) || has_unused_bytes(text)))
    {
        Err(FileFault::WrongEncoding)
    } else {
        Ok(())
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

/// A legacy encoding decodes any bytes at all, so the wrong one shows only in what it spells:
/// `êîò` for кот, or `cafÃ©` for café.
pub fn is_garbled(text: &str) -> bool {
    let is_all_accents = |word: &str| {
        word.chars().nth(2).is_some() && word.chars().all(|it| ('À'..='ÿ').contains(&it))
    };
    let is_split_letter = |pair: (char, char)| {
        matches!(pair, ('Â' | 'Ã' | 'Ð' | 'Î' | 'Ï', '\u{a1}'..='\u{bf}') | ('â', '€'))
            || matches!(pair, ('Р', '°' | 'µ' | 'ѕ' | 'Ѕ') | ('Ξ', '±' | 'µ' | '½'))
    };
    !text.is_ascii()
        && (text.split(|it: char| !it.is_alphabetic()).any(is_all_accents)
            || text.chars().zip(text.chars().skip(1)).any(is_split_letter))
}

/// A byte that a Windows encoding has no letter for comes out as a control code.
fn has_unused_bytes(text: &str) -> bool {
    text.contains(|it| ('\u{80}'..='\u{9f}').contains(&it))
}

/// As `cafй` does.
fn mixes_alphabets(text: &str) -> bool {
    let is_greek_or_cyrillic = |it: char| ('\u{370}'..='\u{4ff}').contains(&it);
    let words =
        text.split(|it: char| !it.is_alphabetic()).filter(|it| it.contains(is_greek_or_cyrillic));
    let mixed = words.clone().filter(|it| it.contains(|it: char| it.is_ascii()));
    // One Latin letter in a Russian list is a slip of the keyboard.
    mixed.count() * 2 > words.count()
}

/// Text may hold a stray control code, such as DOS's end-of-file mark, but never a zero.
fn is_binary(text: &str) -> bool {
    let control_codes =
        text.chars().filter(|it| it.is_ascii_control() && !it.is_whitespace()).count();
    text.contains('\0') || control_codes > 1 + text.len() / 100
}
