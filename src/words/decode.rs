//! A chosen file's bytes as text, in whichever encoding its program saved it.

use super::list::MAX_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    TooLarge,
    /// A workbook, a document, a picture or some other binary file.
    NotText,
}

/// How documents and pictures begin. Several have no control codes to give them away.
const SIGNATURES: [&[u8]; 12] = [
    b"PK\x03\x04",       // zip, and so xlsx, docx and ods
    b"\xd0\xcf\x11\xe0", // xls and doc
    b"%PDF-",
    b"{\\rtf",
    b"\x89PNG",
    b"\xff\xd8\xff", // JPEG
    b"GIF87a",
    b"GIF89a",
    b"<svg",
    b"<?xml",
    b"<html",
    b"<!doctype",
];

/// Windows-1252 from 0x80 to 0x9F. Every other byte is its own code point.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    // Before the size, because "too large" would send a photo's owner off to shrink it.
    if has_signature(bytes) {
        return Err(DecodeError::NotText);
    }
    if bytes.len() > MAX_BYTES {
        return Err(DecodeError::TooLarge);
    }
    let text = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes)?,
        _ => from_unmarked(bytes)?,
    };
    if is_binary(&text) { Err(DecodeError::NotText) } else { Ok(text) }
}

fn has_signature(bytes: &[u8]) -> bool {
    SIGNATURES.iter().any(|signature| {
        bytes.get(..signature.len()).is_some_and(|start| start.eq_ignore_ascii_case(signature))
    })
}

fn from_unmarked(bytes: &[u8]) -> Result<String, DecodeError> {
    // In UTF-16, every Latin, Greek and Cyrillic letter has a high byte of at most 4.
    let high_bytes_from =
        |first| bytes.iter().skip(first).step_by(2).filter(|&&it| it <= 4).count();
    let (big_endian, little_endian) = (high_bytes_from(0), high_bytes_from(1));
    let units = bytes.len() / 2;
    if big_endian.max(little_endian) <= units / 3 {
        Ok(str::from_utf8(bytes).map_or_else(|_| from_windows_1252(bytes), str::to_owned))
    } else if little_endian >= big_endian {
        from_utf16(bytes, u16::from_le_bytes)
    } else {
        from_utf16(bytes, u16::from_be_bytes)
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, DecodeError> {
    let (pairs, _) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|character| character.map_err(|_| DecodeError::NotText))
        .collect()
}

fn from_windows_1252(bytes: &[u8]) -> String {
    let character = |&byte: &u8| {
        let special = WINDOWS_1252.get(usize::from(byte.wrapping_sub(0x80)));
        special.copied().unwrap_or(char::from(byte))
    };
    bytes.iter().map(character).collect()
}

/// Text may hold a stray control code, such as DOS's end-of-file mark, but never a zero.
fn is_binary(text: &str) -> bool {
    let control_codes = text.chars().filter(|it| it.is_control() && !it.is_whitespace()).count();
    text.contains('\0') || control_codes > 1 + text.len() / 100
}
