//! A word list as a link.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::game::spelling::tidy_up_to;
use crate::game::{Language, Secret};
use crate::records::fields;
use crate::records::lists::{ListOptions, MAX_NAME_CHARACTERS};
use crate::words::list::{self, Entry};

use super::envelope::{LinkError, seal, unseal};

const VERSION: u32 = 1;

/// Longer links are cut short by mail programs and chat apps.
const MAX_PAYLOAD_CHARACTERS: usize = 8000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedList {
    pub name: String,
    pub language: Language,
    pub options: ListOptions,
    pub entries: Vec<Entry>,
}

impl SharedList {
    /// Gives `None` if the list is too long for a link.
    pub fn encode(&self) -> Option<String> {
        let ListOptions { rules, scene } = self.options;
        let mut fields = vec![self.name.as_str(), self.language.code(), rules.id(), scene.id()];
        fields.extend(self.entries.iter().flat_map(|entry| [entry.secret.text(), &entry.clue]));
        let line = fields::join(&fields);
        if line.len() > list::MAX_BYTES {
            return None;
        }
        Some(seal(VERSION, &compress_to_vec(line.as_bytes(), 6)))
            .filter(|it| it.len() <= MAX_PAYLOAD_CHARACTERS)
    }

    pub fn decode(payload: &str) -> Result<Self, LinkError> {
        let fields = fields::split_all(&unpack(payload)?);
        let ([name, language, rules, scene], words) =
            fields.split_first_chunk().ok_or(LinkError::Damaged)?;
        if words.len() > 2 * list::MAX_ENTRIES {
            return Err(LinkError::TooLarge);
        }
        let language = Language::from_code(language).ok_or(LinkError::Newer)?;
        let entry = |pair: &[String]| {
            let secret = Secret::new(pair.first()?, language).ok()?;
            Some(Entry { secret, clue: tidy_up_to(list::MAX_CLUE_CHARACTERS, pair.get(1)?) })
        };
        let entries: Option<Vec<Entry>> = words.chunks(2).map(entry).collect();
        Ok(Self {
            name: tidy_up_to(MAX_NAME_CHARACTERS, name),
            language,
            options: ListOptions::from_ids(rules, scene).ok_or(LinkError::Newer)?,
            entries: entries.filter(|it| !it.is_empty()).ok_or(LinkError::Damaged)?,
        })
    }
}

fn unpack(payload: &str) -> Result<String, LinkError> {
    let (_, packed) = unseal(payload, VERSION)?;
    match decompress_to_vec_with_limit(&packed, list::MAX_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| LinkError::Damaged),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(LinkError::TooLarge),
        Err(_) => Err(LinkError::Damaged),
    }
}
