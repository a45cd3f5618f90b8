//! The solver's English words, and their tiers.

use std::collections::BTreeMap;

use hangman::game::Language;
use hangman::solver::weights::Tier;

use crate::Result;
use crate::filter::Filter;
use crate::lexicon::{LETTERS, Lexicon};
use crate::scowl;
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

/// Inoffensive words, inflections included.
pub struct Vocabulary(BTreeMap<String, Level>);

impl Vocabulary {
    pub fn load(sources: &Sources) -> Result<Self> {
        // SCOWL has "I" among the names, for its capital.
        let mut levels = BTreeMap::from([("i".to_owned(), Level::Everyday)]);
        for level in [Level::Everyday, Level::Common, Level::Known] {
            for spelling in ["english", "american", "british"] {
                for word in scowl::words(sources, spelling, level as u8)? {
                    levels.entry(word).or_insert(level);
                }
            }
        }
        let filter = Filter::load(sources, Language::English)?
            .with_inflections_of(|word| levels.contains_key(word));
        let fragments = WordSet::load(Language::English, "fragments")?;
        levels.retain(|word, _| {
            LETTERS.contains(&word.len()) && filter.passes(word) && !fragments.contains(word)
        });
        Ok(Self(levels))
    }

    pub fn lexicon(self, wordnet: &WordNet) -> Lexicon {
        let tiers = self.0.iter().map(|(word, &level)| (word.clone(), tier(word, level, wordnet)));
        Lexicon { language: Language::English, tiers: tiers.collect() }
    }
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
