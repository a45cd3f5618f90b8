//! French has no spelling list that we may use, so its words are Tesseract's, less the junk that
//! shows by its form. `curation/fr` lists the rest of the junk, and the words wrongly taken for it.

use std::collections::HashSet;

use hangman::game::Language;

use crate::lexicon::Found;
use crate::sources::Sources;
use crate::tesseract::Seen;
use crate::word_set::WordSet;
use crate::{Result, spelling_lists};

/// An English word that ends like this is nearly always French too.
const SHARED_ENDINGS: &str = "tion sion ance ence ique ette ment age ble";
const VERB_ENDINGS: &str = "a ai aient ais ait ant ent era erai eraient erais erait erez erons \
    eront ez iez ions issent issez issait ons ra rait ront èrent é ée";

pub fn words(sources: &Sources, seen: &Seen) -> Result<Vec<Found>> {
    // Some words are met only after an elision, as in "l'aube".
    let words: HashSet<_> = seen
        .iter()
        .filter_map(|it| it.rsplit(['\'', '’']).next())
        .filter(|word| word.chars().all(|it| it.is_ascii_lowercase() || is_marked(it)))
        .map(|word| word.replace("oeu", "œu").replace("oeil", "œil"))
        .collect();

    // "Ecole" is a slip for "école", but "porte" is none for "porté".
    let accented = words.iter().filter(|it| {
        let singular = it.trim_end_matches('s');
        singular.strip_suffix('é').unwrap_or(singular).contains(|it| is_marked(it) && it != 'œ')
    });
    let slips: HashSet<String> =
        accented.map(|word| word.chars().map(without_accent).collect()).collect();

    let english = spelling_lists::english(sources)?;
    let extra = WordSet::load(Language::French, "extra")?;
    let is_foreign = |word: &str| {
        let singular = word.strip_suffix('s').unwrap_or(word);
        let stem = singular.strip_suffix("er").or(singular.strip_suffix('e'));
        let is_shared = SHARED_ENDINGS.split(' ').any(|it| singular.ends_with(it))
            || stem.is_some_and(|stem| words.contains(&format!("{stem}é")));
        !extra.contains(singular)
            && (word.contains(['k', 'w']) || (english.contains(word) && !is_shared))
    };

    let kept = words.iter().filter(|&word| !slips.contains(word) && !is_foreign(word));
    Ok(kept.map(|it| Found { word: it.clone(), is_base: !is_inflected(it, &words) }).collect())
}

fn without_accent(letter: char) -> char {
    Language::French.key_for(letter).map_or(letter, |key| key.to_ascii_lowercase())
}

fn is_marked(letter: char) -> bool {
    "àâçéèêëîïôœùûü".contains(letter)
}

fn is_inflected(word: &str, words: &HashSet<String>) -> bool {
    let is_verb = |stem| ["er", "ir", "re"].iter().any(|it| words.contains(&format!("{stem}{it}")));
    let mut stems = VERB_ENDINGS.split(' ').filter_map(|it| word.strip_suffix(it));
    word.strip_suffix(['s', 'x']).is_some_and(|it| words.contains(it)) || stems.any(is_verb)
}
