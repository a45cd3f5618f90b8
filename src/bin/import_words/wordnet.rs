//! What WordNet knows of a word: its parts of speech, how often it was seen, and its base form.

use std::collections::{HashMap, HashSet};

use crate::Result;
use crate::sources::Sources;
use crate::word_set::possible_bases;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

struct Sense {
    part: Part,
    /// The number of its lexicographer file, a broad topic such as "noun.animal".
    topic: u8,
    is_first: bool,
    /// How often it occurs in the texts that WordNet's makers tagged.
    sightings: u32,
}

/// Animals, artefacts, the body, food, natural objects and plants.
const CONCRETE_TOPICS: [u8; 6] = [5, 6, 8, 13, 17, 20];

pub struct WordNet {
    senses: HashMap<String, Vec<Sense>>,
    irregular_plurals: HashSet<String>,
    /// Of verbs and adjectives: "sang", "worse".
    irregular_forms: HashSet<String>,
}

impl WordNet {
    pub fn load(sources: &Sources) -> Result<Self> {
        let mut senses = HashMap::<_, Vec<_>>::new();
        for line in sources.text("wordnet-sense-index/usr/share/wordnet/index.sense")?.lines() {
            let (word, sense) = read_sense(line).ok_or_else(|| format!("bad sense: {line}"))?;
            senses.entry(word.to_owned()).or_default().push(sense);
        }
        let irregular_plurals = irregular(sources, "noun")?;
        let irregular_forms = &irregular(sources, "verb")? | &irregular(sources, "adj")?;
        Ok(Self { senses, irregular_plurals, irregular_forms })
    }

    fn senses(&self, word: &str) -> impl Iterator<Item = &Sense> {
        self.senses.get(word).into_iter().flatten()
    }

    pub fn can_be(&self, word: &str, part: Part) -> bool {
        self.senses(word).any(|sense| sense.part == part)
    }

    pub fn sightings(&self, word: &str) -> u32 {
        self.senses(word).map(|sense| sense.sightings).sum()
    }

    /// Whether it mainly names something that can be seen or touched.
    pub fn is_concrete(&self, word: &str) -> bool {
        self.senses(word).any(|sense| sense.is_first && CONCRETE_TOPICS.contains(&sense.topic))
    }

    /// WordNet also lists "glasses", "running" and "quickly", so being listed proves nothing.
    pub fn is_inflected(&self, word: &str) -> bool {
        self.is_irregular(word) || self.has_ending(word)
    }

    fn is_irregular(&self, word: &str) -> bool {
        // "Rose" and "thought" are nouns in their own right.
        let is_seen_as_noun = self.senses(word).any(|it| it.part == Part::Noun && it.sightings > 0);
        self.irregular_plurals.contains(word)
            || (self.irregular_forms.contains(word) && !is_seen_as_noun)
    }

    fn has_ending(&self, word: &str) -> bool {
        let adds = |suffix, part| {
            possible_bases(word, suffix).iter().any(|it| it.len() > 2 && self.can_be(it, part))
        };
        let adds_s = |part| !word.ends_with("ss") && (adds("s", part) || adds("es", part));
        let only_describes = !self.can_be(word, Part::Noun) && !self.can_be(word, Part::Verb);
        adds_s(Part::Noun)
            || adds_s(Part::Verb)
            || adds("ing", Part::Verb)
            || (adds("ed", Part::Verb) && !word.ends_with("eed"))
            || (only_describes && ["er", "est", "ly"].iter().any(|it| adds(it, Part::Adjective)))
    }
}

/// Reads a line such as `tiger%1:05:00:: 02129604 2 0`.
fn read_sense(line: &str) -> Option<(&str, Sense)> {
    let (word, rest) = line.split_once('%')?;
    let fields: Vec<_> = rest.split([':', ' ']).collect();
    let [part, topic, .., number, sightings] = fields[..] else { return None };
    let part = match part {
        "1" => Part::Noun,
        "2" => Part::Verb,
        "3" | "5" => Part::Adjective,
        _ => Part::Adverb,
    };
    let (topic, sightings) = (topic.parse().ok()?, sightings.parse().ok()?);
    Some((word, Sense { part, topic, is_first: number == "1", sightings }))
}

/// Each line is a form and its bases. A word listed as its own base only looks inflected.
fn irregular(sources: &Sources, part: &str) -> Result<HashSet<String>> {
    Ok(sources
        .text(&format!("wordnet-base/usr/share/wordnet/{part}.exc"))?
        .lines()
        .filter_map(|line| line.split_once(' '))
        .filter(|(form, bases)| bases.split(' ').all(|base| base != *form))
        .map(|(form, _)| form.to_owned())
        .collect())
}
