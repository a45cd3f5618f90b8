//! The Dictionary packs of other languages, from lists of everyday words made for passphrases.

use hangman::game::{Language, Secret};

use crate::Result;
use crate::filter::Filter;
use crate::pack::{DICTIONARY_LETTERS, Pack};
use crate::sources::Sources;
use crate::word_set::WordSet;

const MNEMONIC: &str = "the BIP-39 list in python-mnemonic";
const XKCDPASS: &str = "dys2p's wordlists-de in xkcdpass";

/// The source's name and the list's path.
fn source_of(language: Language) -> Option<(&'static str, &'static str)> {
    match language {
        Language::Spanish => Some((MNEMONIC, "mnemonic/mnemonic/wordlist/spanish.txt")),
        Language::French => Some((MNEMONIC, "mnemonic/mnemonic/wordlist/french.txt")),
        Language::Italian => Some((MNEMONIC, "mnemonic/mnemonic/wordlist/italian.txt")),
        Language::Portuguese => Some((MNEMONIC, "mnemonic/mnemonic/wordlist/portuguese.txt")),
        Language::German => Some((XKCDPASS, "xkcdpass/xkcdpass/static/ger-short")),
        _ => None,
    }
}

pub fn dictionary_pack(sources: &Sources, language: Language) -> Result<Option<Pack>> {
    let Some((source, path)) = source_of(language) else { return Ok(None) };
    let filter = Filter::load(sources, language)?;
    let omitted = WordSet::load(language, "omit")?;
    let mut words = Vec::new();
    for line in sources.text(path)?.lines() {
        // Making a secret also composes the accents, which the BIP-39 lists keep apart.
        let secret = Secret::new(line, language).map_err(|it| format!("{path}: {line}: {it:?}"))?;
        let word = secret.text();
        let fits = DICTIONARY_LETTERS.contains(&secret.cells().len());
        if fits && filter.passes(word) && !omitted.contains(word) {
            // The German list is all lower case, which misspells its nouns. Capitals never do.
            words.push(if language == Language::German {
                word.to_uppercase()
            } else {
                word.into()
            });
        }
    }
    Ok(Some(Pack::dictionary(language, source, words)))
}
