//! The messages between the page and the solver's worker.

use hangman::game::{Language, Secret};
use hangman::records::record::Record;
use hangman::solver::protocol::{self, Answer, Request};
use hangman::solver::weights::Weighting;
use hangman::solver::{Dictionary, Files, Verdict};

use super::{chance, files, served};

fn ask(request: &Request) -> Option<Answer> {
    let files =
        Files { everyday_packs: vec!["polar bear\tWhite"], ..files("bark\nbath\nmath\n", "000") };
    let dictionary = Dictionary::shipped(&files, Weighting::TiersAndPacks);
    let answer = protocol::answer(&dictionary, &serde_json::to_string(request).unwrap())?;
    Some(serde_json::from_str(&answer).unwrap())
}

fn secret(request: Request) -> Option<String> {
    match ask(&request)? {
        Answer::Secret(word) => Some(word.to_lowercase()),
        _ => None,
    }
}

/// The stand-in, the word that escaped and the words left.
fn dodge(moves: &str, guess: &str) -> (String, Option<String>, usize) {
    let (round, seed) = (stored(moves), 1);
    match ask(&match guess.parse() {
        Ok(letter) => Request::DodgeLetter { round, letter, seed },
        Err(_) => Request::DodgeWord { round, word: guess.into(), seed },
    }) {
        Some(Answer::Dodge { secret, escaped, words_left }) => (secret, escaped, words_left),
        other => panic!("{other:?}"),
    }
}

fn stored(moves: &str) -> String {
    format!("ada|0|2026-03-01|evil||ten-tries|en|bath||{moves}")
}

#[test]
fn the_dictionary_is_made_of_shipped_files() {
    let urls = protocol::dictionary_urls(Language::English);
    assert!(urls.len() > 1 && urls.iter().all(|url| served::read(url).is_ok()));
}

#[test]
fn each_file_takes_its_part_in_the_dictionary() {
    let urls = protocol::dictionary_urls(Language::English);
    let Files { word_list, tiers, unshown, everyday_packs, harder_packs, .. } =
        protocol::files(Language::English, &urls);
    assert_eq!(
        [word_list, tiers, unshown],
        ["solver/en.txt", "solver/en-tiers.txt", "solver/en-unshown.txt"]
    );
    for url in ["words/en/animals.txt", "words/en/dictionary.txt", "words/en/homophones.txt"] {
        assert!(everyday_packs.contains(&url), "{url}");
    }
    assert!(harder_packs.contains(&"words/en/capitals.txt"));
}

#[test]
fn each_request_gets_its_answer() {
    assert_eq!(secret(Request::Opening { length: 5, seed: 1 }).unwrap(), "polar");
    assert_eq!(dodge("ATH", "b"), ("math".into(), Some("bath".into()), 1));
    assert_eq!(dodge("ATH", "bath"), ("math".into(), Some("bath".into()), 1));
    assert!(matches!(ask(&Request::Review { round: stored("ATHB") }), Some(Answer::Review(_))));
}

#[test]
fn a_clue_on_show_from_the_start_is_no_step() {
    let round = stored("BATH|clue=shown").replace("evil", "list");
    let Some(Answer::Review(review)) = ask(&Request::Review { round }) else { panic!() };
    assert_eq!(Vec::from_iter(review.steps.iter().map(|it| &*it.guess)), ["B", "A", "T", "H"]);
}

#[test]
fn a_word_escapes_only_from_a_miss_that_could_have_hit() {
    let told = |moves, guess| {
        let (_, escaped, words_left) = dodge(moves, guess);
        (escaped, words_left)
    };
    assert_eq!(told("", "z"), (None, 4));
    assert_eq!(told("", "zinc"), (None, 4));
    assert_eq!(told("", "a"), (None, 3));
    assert_eq!(told("ATHM", "bath"), (None, 1));
    // "Bark" would have been hit too, but is in no pack.
    assert_eq!(told("", "r"), (Some("bear".into()), 2));
}

#[test]
fn par_alone_is_the_par_of_the_review() {
    for word in ["bath", "math", "bark", "polar bear", "zorblax"] {
        let round = stored("E").replace("bath", word);
        let answers =
            (ask(&Request::Par { round: round.clone() }), ask(&Request::Review { round }));
        let (Some(Answer::Par(par)), Some(Answer::Review(review))) = answers else { panic!() };
        assert_eq!(par, review.par, "{word}");
    }
}

#[test]
fn an_evil_round_is_reviewed_as_one() {
    let verdict = |round| match ask(&Request::Review { round }) {
        Some(Answer::Review(review)) => review.steps[0].verdict,
        other => panic!("{other:?}"),
    };
    assert_eq!(verdict(stored("R")), Verdict::Dodged);
    assert_eq!(verdict(stored("R").replace("evil", "solo")), Verdict::Unlucky);
}

#[test]
fn a_senseless_request_gets_no_answer() {
    for request in [
        Request::Opening { length: 0, seed: 1 },
        Request::Opening { length: usize::MAX, seed: 1 },
        Request::Review { round: "not a round".into() },
        Request::Par { round: "not a round".into() },
        Request::Par { round: stored("").replace("|en|", "|es|") },
        Request::DodgeLetter { round: "not a round".into(), letter: 'a', seed: 1 },
        Request::DodgeLetter { round: stored("A"), letter: 'a', seed: 1 },
        Request::DodgeWord { round: stored("BATH"), word: "math".into(), seed: 1 },
    ] {
        assert!(ask(&request).is_none(), "{request:?}");
    }
    assert_eq!(protocol::answer(&protocol::dictionary(Language::English, &[]), "{"), None);
}

/// A backup can hold an evil round in any alphabet, with any secret.
#[test]
fn a_dodge_in_any_round_fits_what_the_player_has_seen() {
    let mut random = chance::seeded(1);
    for index in 0..1000 {
        let round = chance::round(&mut random, index % 20);
        let letter = round.secret().keys().last().unwrap();
        let line = Record { round: round.clone(), ..Record::decode("id", &stored("")).unwrap() };
        ask(&Request::Review { round: line.encode() });
        let request = Request::DodgeLetter { round: line.encode(), letter, seed: 1 };
        if let Some(Answer::Dodge { secret: text, .. }) = ask(&request) {
            let secret = Secret::new(&text, round.secret().language()).unwrap();
            assert!(round.with_secret(secret).is_some(), "{round:?}");
        }
    }
}
