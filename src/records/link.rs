//! Challenges and lists packed into the end of a link.
//!
//! A payload is a version digit and then base 32, since capitals and digits are all that every
//! chat app leaves alone, and they pack tightest in a QR code. The bytes are scrambled to prevent
//! spoilers; it is not encryption. Anyone can forge a link, so its text gets the limits that typed
//! text has.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::game::spelling::tidy_up_to;
use crate::game::{Language, Rules, Secret};
use crate::scene::Scene;
use crate::words::list::{self, Entry};

use super::{fields, ids, lists, players};

const VERSION: char = '1';

/// Longer links are cut short by mail programs and chat apps.
const MAX_PAYLOAD_CHARACTERS: usize = 8000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// Cut short or altered.
    Damaged,
    Newer,
    TooLarge,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub entry: Entry,
    pub rules: Rules,
    /// Empty if the sender kept it back.
    pub sender: String,
    pub score_to_beat: Option<i32>,
}

impl Challenge {
    pub fn encode(&self) -> String {
        let line = fields::join(&[
            self.rules.id(),
            self.entry.secret.language().code(),
            self.entry.secret.text(),
            &self.entry.clue,
            &self.sender,
            &self.score_to_beat.map(|score| score.to_string()).unwrap_or_default(),
        ]);
        seal(line.as_bytes())
    }

    pub fn decode(payload: &str) -> Result<Self, LinkError> {
        Self::from_bytes(&unseal(payload)?).ok_or(LinkError::Damaged)
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let [rules, language, secret, clue, sender, score] =
            fields::split(str::from_utf8(bytes).ok()?)?;
        Some(Self {
            entry: Entry {
                secret: Secret::new(&secret, Language::from_code(&language)?).ok()?,
                clue: tidy_up_to(list::MAX_CLUE_CHARACTERS, &clue),
            },
            rules: Rules::from_id(&rules)?,
            sender: tidy_up_to(players::MAX_NAME_CHARACTERS, &sender),
            score_to_beat: score.parse().ok(),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedList {
    pub name: String,
    pub language: Language,
    pub rules: Rules,
    pub scene: Scene,
    pub entries: Vec<Entry>,
}

impl SharedList {
    /// Gives `None` if the list is too long for a link.
    pub fn encode(&self) -> Option<String> {
        let mut fields =
            vec![self.name.as_str(), self.language.code(), self.rules.id(), self.scene.id()];
        fields.extend(self.entries.iter().flat_map(|entry| [entry.secret.text(), &entry.clue]));
        let line = fields::join(&fields);
        if line.len() > list::MAX_BYTES {
            return None;
        }
        Some(seal(&compress_to_vec(line.as_bytes(), 6)))
            .filter(|it| it.len() <= MAX_PAYLOAD_CHARACTERS)
    }

    pub fn decode(payload: &str) -> Result<Self, LinkError> {
        let bytes =
            decompress_to_vec_with_limit(&unseal(payload)?, list::MAX_BYTES).map_err(|error| {
                match error.status {
                    TINFLStatus::HasMoreOutput => LinkError::TooLarge,
                    _ => LinkError::Damaged,
                }
            })?;
        let fields = fields::split_all(str::from_utf8(&bytes).map_err(|_| LinkError::Damaged)?);
        let (heading, entries) = fields.split_first_chunk().ok_or(LinkError::Damaged)?;
        if entries.len() > 2 * list::MAX_ENTRIES {
            return Err(LinkError::TooLarge);
        }
        Self::from_fields(heading, entries).ok_or(LinkError::Damaged)
    }

    fn from_fields(
        [name, language, rules, scene]: &[String; 4],
        entries: &[String],
    ) -> Option<Self> {
        let language = Language::from_code(language)?;
        let entry = |pair: &[String]| {
            let secret = Secret::new(pair.first()?, language).ok()?;
            Some(Entry { secret, clue: tidy_up_to(list::MAX_CLUE_CHARACTERS, pair.get(1)?) })
        };
        let entries: Vec<Entry> = entries.chunks(2).map(entry).collect::<Option<_>>()?;
        (!entries.is_empty()).then_some(Self {
            name: tidy_up_to(lists::MAX_NAME_CHARACTERS, name),
            language,
            rules: Rules::from_id(rules)?,
            scene: Scene::from_id(scene)?,
            entries,
        })
    }
}

/// Wraps bytes as a payload.
pub fn seal(bytes: &[u8]) -> String {
    let checksum = ids::checksum(bytes);
    let sealed = [&checksum.to_be_bytes(), scramble(bytes, checksum).as_slice()].concat();
    format!("{VERSION}{}", BASE32_NOPAD.encode(&sealed))
}

fn unseal(payload: &str) -> Result<Vec<u8>, LinkError> {
    let Some(encoded) = payload.strip_prefix(VERSION) else {
        let is_newer = payload.starts_with(|first| matches!(first, '2'..='9'));
        return Err(if is_newer { LinkError::Newer } else { LinkError::Damaged });
    };
    let sealed = BASE32_NOPAD.decode(encoded.as_bytes()).map_err(|_| LinkError::Damaged)?;
    let (checksum, scrambled) = sealed.split_first_chunk().ok_or(LinkError::Damaged)?;
    let checksum = u32::from_be_bytes(*checksum);
    let bytes = scramble(scrambled, checksum);
    if ids::checksum(&bytes) == checksum { Ok(bytes) } else { Err(LinkError::Damaged) }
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
