//! Keeping a word out of its own clue, which may be a sentence that uses it in any form.

use std::ops::Range;

use crate::game::spelling::{is_mark, spell_out, without_accent};
use crate::game::{Language, Secret};

/// What stands for the word in a sentence.
pub const BLANK: &str = "___";

const ENGLISH_ENDINGS: &str = "S ES ED ING ER ERS EST LY Y NESS FUL LESS MENT ABLE ISH";
/// A word of this many letters can be read off the start of a longer one, or a compound's end.
const TELLING_START: usize = 4;
/// And one of this many off any part of it.
const TELLING_PART: usize = 5;
const SHORTEST_STEM: usize = 3;
const LONGEST_ENDING: usize = 4;

/// `clue` with a blank for each form of `secret`, and of the longer words in it if it is a phrase.
pub fn blank_out(secret: &Secret, clue: &str) -> String {
    let language = secret.language();
    let wanted: Vec<_> = words(secret.text(), language).into_iter().map(|it| it.1).collect();
    let longest = wanted.iter().max_by_key(|word| length(word));
    let is_telling = |word: &&String| {
        length(word) >= TELLING_START || (Some(*word) == longest && length(word) >= SHORTEST_STEM)
    };
    let telling: Vec<_> = wanted.iter().filter(is_telling).collect();

    let (found, mut blanked, mut copied) = (words(clue, language), String::new(), 0);
    for (at, (place, form)) in found.iter().enumerate() {
        let phrase = found[at..].get(..wanted.len()).filter(|run| {
            run.iter().zip(&wanted).all(|((_, form), word)| is_form_of(word, form, language))
        });
        let end = match phrase.and_then(<[_]>::last) {
            _ if place.start < copied => continue,
            Some((last, _)) => last.end,
            None if telling.iter().any(|word| is_form_of(word, form, language)) => place.end,
            None => continue,
        };
        blanked.extend([&clue[copied..place.start], BLANK]);
        copied = end;
    }
    blanked + &clue[copied..]
}

/// Where each word of `text` is, and its letters with no case and, unless it is very short, no accent.
fn words(text: &str, language: Language) -> Vec<(Range<usize>, String)> {
    let mut start = 0;
    let mut words = Vec::new();
    let is_gap = |it: char| !it.is_alphanumeric() && !is_mark(it);
    for piece in text.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        // An accent is all that tells French "a" from "à".
        let plain = |letter| match length(word) < SHORTEST_STEM {
            true => language.capital(letter),
            false => without_accent(language.key_for(letter).unwrap_or(letter)),
        };
        let letters: String = spell_out(word, language).into_iter().map(plain).collect();
        if !letters.is_empty() {
            words.push((start..start + word.len(), letters.replace('ß', "SS")));
        }
        start += piece.len();
    }
    words
}

fn length(word: &str) -> usize {
    word.chars().count()
}

fn is_form_of(word: &str, form: &str, language: Language) -> bool {
    // Where vowels are not written, words are short and take their articles as prefixes.
    let telling_part = if language.vowels().is_empty() { SHORTEST_STEM } else { TELLING_PART };
    let ends_compound = form.strip_suffix(word).is_some_and(|it| length(it) >= SHORTEST_STEM);
    word == form
        || (length(word) >= TELLING_START && (form.starts_with(word) || ends_compound))
        || (length(word) >= telling_part && form.contains(word))
        || match language {
            Language::English => share_an_english_base(word, form),
            _ => has_stem(form, stem(word, language)),
        }
}

/// Up to its last vowel, where most languages' endings begin: the SPIEL of SPIELEN.
fn stem(word: &str, language: Language) -> &str {
    let begins_ending = |it| language.vowels().contains(it) || it == 'Ь';
    let stem = word.rfind(begins_ending).map(|at| &word[..at]);
    let is_sound =
        |stem: &&str| length(stem) >= SHORTEST_STEM && length(word) - length(stem) < LONGEST_ENDING;
    stem.filter(is_sound).unwrap_or(word)
}

fn has_stem(form: &str, stem: &str) -> bool {
    let is_inflected = form.strip_prefix(stem).is_some_and(|it| length(it) <= LONGEST_ENDING);
    (length(stem) >= SHORTEST_STEM && is_inflected)
        || (length(stem) >= TELLING_PART && form.contains(stem))
}

fn share_an_english_base(word: &str, form: &str) -> bool {
    // "Only" is no form of "on", as far as a speller is concerned.
    let own = english_bases(word).into_iter().filter(|base| length(base) >= TELLING_START);
    let theirs = english_bases(form);
    own.chain([word.to_owned()]).any(|base| base == form || theirs.contains(&base))
}

/// What the word may have been before its ending: HOP or HOPE for HOPED.
fn english_bases(word: &str) -> Vec<String> {
    let mut bases = Vec::new();
    for ending in ENGLISH_ENDINGS.split(' ') {
        let has_body =
            |stem: &&str| stem.len() > 1 && stem.contains(['A', 'E', 'I', 'O', 'U', 'Y']);
        let Some(stem) = word.strip_suffix(ending).filter(has_body) else { continue };
        let Some((last_at, last)) = stem.char_indices().next_back() else { continue };
        let short = &stem[..last_at];
        bases.push(stem.to_owned());
        bases.extend(ending.starts_with(['A', 'E', 'I', 'Y']).then(|| format!("{stem}E")));
        match (last, ending) {
            ('I', _) => bases.push(format!("{short}Y")),
            ('Y', "ING") => bases.push(format!("{short}IE")),
            ('U', "LY") => bases.push(format!("{stem}E")),
            ('V', "ES") => bases.extend([format!("{short}F"), format!("{short}FE")]),
            _ if short.ends_with(last) => bases.push(short.to_owned()),
            _ => {}
        }
    }
    bases
}
