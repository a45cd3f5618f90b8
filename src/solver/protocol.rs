//! What the page asks of the solver's web worker, and how the worker answers.

use serde::{Deserialize, Serialize};

use crate::game::{Guess, Language};
use crate::records::record::Record;
use crate::words::packs::Pack;
use crate::words::shipped;

use super::{Dictionary, Review, evil, par, review};

/// Rounds travel in their stored form.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Review { round: String },
    Par { round: String },
    Opening { length: usize, seed: u32 },
    DodgeLetter { round: String, letter: char, seed: u32 },
    DodgeWord { round: String, word: String, seed: u32 },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Answer {
    Review(Review),
    /// [`Review::par`] alone.
    Par(usize),
    Secret(String),
    /// The stand-in to play the guess against, and its [`evil::Aftermath`].
    Dodge {
        secret: String,
        escaped: Option<String>,
        words_left: usize,
    },
}

/// The word list first, then every English pack, so that a new pack's words are known at once.
pub fn dictionary_urls() -> Vec<String> {
    let packs = Pack::all(Language::English).map(Pack::url);
    ["solver/en.txt".to_owned()].into_iter().chain(packs).collect()
}

/// The words of the packs are the common ones.
pub fn dictionary(word_list: &str, packs: &[String]) -> Dictionary {
    let spellings: Vec<String> = packs
        .iter()
        .flat_map(|pack| shipped::entries(pack, Language::English))
        .map(|entry| entry.secret.cells().iter().map(|cell| cell.key.unwrap_or(' ')).collect())
        .collect();
    Dictionary::new(word_list.lines(), spellings.iter().flat_map(|it| it.split_whitespace()))
}

/// Takes a [`Request`] and gives an [`Answer`], both as JSON.
pub fn answer(dictionary: &Dictionary, request: &str) -> Option<String> {
    let read = |line: &str| Record::decode("request", line).map(|record| record.round);
    let dodge = |line: &str, guess, seed: u32| {
        let round = read(line)?;
        let next = round.interpret(&guess).ok()?;
        let secret = evil::dodge(dictionary, &round, &next, seed.into());
        let evil::Aftermath { escaped, words_left } =
            evil::aftermath(dictionary, &round.with_secret(secret.clone())?, &next, seed.into());
        Some(Answer::Dodge { secret: secret.text().to_owned(), escaped, words_left })
    };
    let answer = match serde_json::from_str(request).ok()? {
        Request::Review { round } => Answer::Review(review(dictionary, &read(&round)?)?),
        Request::Par { round } => Answer::Par(par(dictionary, &read(&round)?)?),
        Request::Opening { length, seed } => {
            Answer::Secret(evil::opening(dictionary, length, seed.into())?.text().to_owned())
        }
        Request::DodgeLetter { round, letter, seed } => dodge(&round, Guess::Letter(letter), seed)?,
        Request::DodgeWord { round, word, seed } => dodge(&round, Guess::Word(word), seed)?,
    };
    serde_json::to_string(&answer).ok()
}
