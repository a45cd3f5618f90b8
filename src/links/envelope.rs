//! Bytes packed into the end of a link.
//!
//! A payload is a version digit and then base 32, since capitals and digits are all that every
//! chat app leaves alone, and they pack tightest in a QR code. The bytes are scrambled to prevent
//! spoilers; it is not encryption. Anyone can forge a link, so its text gets the limits that typed
//! text has.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::records::storage::ids;

/// Longer links are cut short by mail programs and chat apps.
pub(super) const MAX_PAYLOAD_CHARACTERS: usize = 8000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// Cut short or altered.
    #[error("the link is damaged")]
    Damaged,
    /// It has a version, a language, rules or a scene that this build lacks.
    #[error("the link is from a newer version")]
    Newer,
    #[error("the link holds too much")]
    TooLarge,
}

pub fn seal(version: u32, bytes: &[u8]) -> String {
    let checksum = ids::checksum(bytes);
    let sealed = [&checksum.to_be_bytes(), scramble(bytes, checksum).as_slice()].concat();
    format!("{version}{}", BASE32_NOPAD.encode(&sealed))
}

/// Gives the version, which is at most `newest`, and the bytes.
pub(super) fn unseal(payload: &str, newest: u32) -> Result<(u32, Vec<u8>), LinkError> {
    let mut encoded = payload.chars();
    let version = match encoded.next().and_then(|digit| digit.to_digit(10)) {
        None | Some(0) => return Err(LinkError::Damaged),
        Some(version) if version > newest => return Err(LinkError::Newer),
        Some(version) => version,
    };
    let sealed =
        BASE32_NOPAD.decode(encoded.as_str().as_bytes()).map_err(|_| LinkError::Damaged)?;
    let (checksum, scrambled) = sealed.split_first_chunk().ok_or(LinkError::Damaged)?;
    let checksum = u32::from_be_bytes(*checksum);
    let bytes = scramble(scrambled, checksum);
    if ids::checksum(&bytes) == checksum { Ok((version, bytes)) } else { Err(LinkError::Damaged) }
}

/// Compresses and seals `text`, or gives `None` if it is too long for a link.
pub(super) fn pack(version: u32, text: &str, max_bytes: usize) -> Option<String> {
    let payload =
        (text.len() <= max_bytes).then(|| seal(version, &compress_to_vec(text.as_bytes(), 6)));
    payload.filter(|it| it.len() <= MAX_PAYLOAD_CHARACTERS)
}

/// Gives the version, which is at most `newest`, and the text.
pub(super) fn unpack(
    payload: &str,
    newest: u32,
    max_bytes: usize,
) -> Result<(u32, String), LinkError> {
    let (version, packed) = unseal(payload, newest)?;
    match decompress_to_vec_with_limit(&packed, max_bytes) {
        Ok(bytes) => Ok((version, String::from_utf8(bytes).map_err(|_| LinkError::Damaged)?)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(LinkError::TooLarge),
        Err(_) => Err(LinkError::Damaged),
    }
}

/// Its own inverse. The generator is written out because a library's may change between versions.
fn scramble(bytes: &[u8], seed: u32) -> Vec<u8> {
    let mut state = seed;
    let mask = |&byte: &u8| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        byte ^ state.to_be_bytes()[0]
    };
    bytes.iter().map(mask).collect()
}
