//! The solver's dictionary, and the common base forms in it that make the English Dictionary pack.

use std::collections::BTreeMap;

use hangman::game::Language;

use crate::Result;
use crate::filter::Filter;
use crate::pack::{DICTIONARY_LETTERS, Pack};
use crate::sources::Sources;
use crate::word_set::WordSet;
use crate::wordnet::{Part, WordNet};

/// SCOWL's levels 10, 20 and 35.
#[derive(Clone, Copy)]
enum Level {
    Everyday = 10,
    Common = 20,
    Known = 35,
}

/// Sightings in WordNet's tagged texts that make a word of the last level count as common.
const OFTEN_SEEN: u32 = 4;

/// Every inoffensive word of a playable length, inflections included.
pub struct Vocabulary(BTreeMap<String, Level>);

impl Vocabulary {
    pub fn load(sources: &Sources) -> Result<Self> {
        let filter = Filter::load(sources, Language::English)?;
        let mut levels = BTreeMap::new();
        for level in [Level::Everyday, Level::Common, Level::Known] {
            for spelling in ["english", "american"] {
                let path = format!("scowl/usr/share/dict/scowl/{spelling}-words.{}", level as u8);
                for word in sources.text(&path)?.lines() {
                    if is_plain(word) && filter.passes(word) {
                        levels.entry(word.to_owned()).or_insert(level);
                    }
                }
            }
        }
        Ok(Self(levels))
    }

    /// Sorted, one word a line.
    pub fn solver_dictionary(&self) -> String {
        self.0.keys().flat_map(|word| [word, "\n"]).collect()
    }

    pub fn dictionary_pack(&self, wordnet: &WordNet) -> Result<Pack> {
        let omitted = WordSet::load(Language::English, "omit")?;
        let words = self
            .0
            .iter()
            .filter(|&(word, &level)| wordnet.is_base_form(word) && is_common(word, level, wordnet))
            .filter(|(word, _)| !omitted.contains(word))
            .map(|(word, _)| word.clone());
        Ok(Pack::dictionary(Language::English, "SCOWL and WordNet", words.collect()))
    }
}

/// Rules out names, possessives and accents.
fn is_plain(word: &str) -> bool {
    DICTIONARY_LETTERS.contains(&word.len()) && word.bytes().all(|it| it.is_ascii_lowercase())
}

/// The rarer SCOWL thinks a word, the more WordNet must speak for it.
fn is_common(word: &str, level: Level, wordnet: &WordNet) -> bool {
    let sightings = wordnet.sightings(word);
    match level {
        Level::Everyday => true,
        Level::Common => sightings > 0 || wordnet.can_be(word, Part::Noun),
        Level::Known => sightings >= OFTEN_SEEN || (sightings > 0 && wordnet.is_concrete(word)),
    }
}
