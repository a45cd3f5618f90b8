//! The solver's dictionary, and the common base forms in it that make the English Dictionary pack.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use hangman::game::Language;
use hangman::solver::weights::Tier;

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

/// Short words make no pack, but phrases and players' own secrets hold them.
const SOLVER_LETTERS: RangeInclusive<usize> = 1..=*DICTIONARY_LETTERS.end();
const TIERS_PER_LINE: usize = 100;

/// Inoffensive words, inflections included.
pub struct Vocabulary(BTreeMap<String, Level>);

impl Vocabulary {
    pub fn for_pack(sources: &Sources) -> Result<Self> {
        Self::load(sources, &["english", "american"], DICTIONARY_LETTERS)
    }

    pub fn for_solver(sources: &Sources) -> Result<Self> {
        let Self(mut levels) =
            Self::load(sources, &["english", "american", "british"], SOLVER_LETTERS)?;
        let fragments = WordSet::load(Language::English, "fragments")?;
        levels.retain(|word, _| !fragments.contains(word));
        // SCOWL has it among the names, for its capital.
        levels.insert("i".to_owned(), Level::Everyday);
        Ok(Self(levels))
    }

    fn load(sources: &Sources, spellings: &[&str], letters: RangeInclusive<usize>) -> Result<Self> {
        let filter = Filter::load(sources, Language::English)?;
        let mut levels = BTreeMap::new();
        for level in [Level::Everyday, Level::Common, Level::Known] {
            for spelling in spellings {
                let path = format!("scowl/usr/share/dict/scowl/{spelling}-words.{}", level as u8);
                for word in sources.text(&path)?.lines() {
                    if letters.contains(&word.len()) && is_plain(word) && filter.passes(word) {
                        levels.entry(word.to_owned()).or_insert(level);
                    }
                }
            }
        }
        Ok(Self(levels))
    }

    /// Sorted, one word a line.
    pub fn word_list(&self) -> String {
        self.0.keys().flat_map(|word| [word, "\n"]).collect()
    }

    /// A digit for each word of the list, in its order.
    pub fn tiers(&self, wordnet: &WordNet) -> String {
        let digits: Vec<_> =
            self.0.iter().map(|(word, &level)| tier(word, level, wordnet).digit()).collect();
        digits.chunks(TIERS_PER_LINE).flat_map(|line| line.iter().chain(&['\n'])).collect()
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
    word.bytes().all(|it| it.is_ascii_lowercase())
}

fn tier(word: &str, level: Level, wordnet: &WordNet) -> Tier {
    match (wordnet.is_inflected(word), level) {
        // Phrases are full of "is", "was" and "has".
        (true, Level::Everyday) if word.len() <= 3 => Tier::CommonBase,
        (false, _) if is_common(word, level, wordnet) => Tier::CommonBase,
        (false, _) => Tier::RareBase,
        (true, Level::Known) => Tier::RareInflection,
        (true, _) => Tier::CommonInflection,
    }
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
