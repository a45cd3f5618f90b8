//! A word list as a link.

use crate::game::spelling::tidy_up_to;
use crate::game::{Language, Secret};
use crate::lists::import;
use crate::lists::options::ListOptions;
use crate::records::lists::MAX_NAME_CHARACTERS;
use crate::records::storage::fields;
use crate::words::entry::{Entry, MAX_CLUE_CHARACTERS};

use super::envelope::{LinkError, pack, unpack};

/// Version 2 adds the options' flags after the scene, and is used only when there are any.
const NEWEST_VERSION: u32 = 2;

/// Discord refuses a longer one, and Google Classroom one of 2,025 characters.
pub const LONGEST_WELCOME_LINK: usize = 2000;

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
        let (ListOptions { rules, scene, .. }, flags) = (self.options, self.options.flags());
        let version = if flags.is_empty() { 1 } else { NEWEST_VERSION };
        let mut fields = vec![self.name.as_str(), self.language.code(), rules.id(), scene.id()];
        fields.extend((version > 1).then_some(flags.as_str()));
        fields.extend(self.entries.iter().flat_map(|entry| [entry.secret.text(), &entry.clue]));
        pack(version, &fields::join(&fields), import::MAX_BYTES)
    }

    pub fn decode(payload: &str) -> Result<Self, LinkError> {
        let (version, line) = unpack(payload, NEWEST_VERSION, import::MAX_BYTES)?;
        let fields = fields::split_all(&line);
        let ([name, language, rules, scene], rest) =
            fields.split_first_chunk().ok_or(LinkError::Damaged)?;
        let (flags, words) = match rest {
            [flags, words @ ..] if version > 1 => (flags.as_str(), words),
            words => ("", words),
        };
        if words.len() > 2 * import::MAX_ENTRIES {
            return Err(LinkError::TooLarge);
        }
        let language = Language::from_code(language).ok_or(LinkError::Newer)?;
        let entry = |pair: &[String]| {
            let secret = Secret::new(pair.first()?, language).ok()?;
            Some(Entry { secret, clue: tidy_up_to(MAX_CLUE_CHARACTERS, pair.get(1)?) })
        };
        let entries: Option<Vec<Entry>> = words.chunks(2).map(entry).collect();
        let entries = entries.filter(|it| !it.is_empty()).ok_or(LinkError::Damaged)?;
        let options = ListOptions::from_ids(rules, scene, flags).filter(|it| it.flags() == flags);
        Ok(Self {
            name: tidy_up_to(MAX_NAME_CHARACTERS, name),
            language,
            options: options.ok_or(LinkError::Newer)?,
            entries,
        })
    }
}
