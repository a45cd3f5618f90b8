use hangman::game::Language::{self, *};
use hangman::game::{Outcome, Round, Rules, Secret, SecretError};
use unicode_normalization::UnicodeNormalization;

use super::word;

fn round(text: &str, language: Language) -> Round {
    Round::new(Secret::new(text, language).unwrap(), Rules::Classic)
}

#[test]
fn each_language_has_its_keys() {
    for language in [English, French, Italian, Portuguese] {
        assert_eq!(language.keys(), "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    }
    assert_eq!(Spanish.keys(), "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ");
    assert_eq!(German.keys(), "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜß");
    assert_eq!(Russian.keys(), String::from_iter('А'..='Я'));
    assert_eq!(Greek.keys(), String::from_iter(('Α'..='Ρ').chain('Σ'..='Ω')));
}

#[test]
fn the_typing_order_has_every_key_once() {
    let sorted = |keys: &str| {
        let mut keys: Vec<_> = keys.chars().collect();
        keys.sort_unstable();
        keys
    };
    for language in Language::ALL {
        assert_eq!(sorted(&language.typing_rows().concat()), sorted(language.keys()));
    }
}

#[test]
fn letters_are_found_by_their_keys_in_either_case() {
    let latin = ("àáâãäçèéêëìíîïñòóôõöùúûüÿ", "AAAAACEEEEIIIINOOOOOUUUUY");
    for (language, (letters, keys)) in [
        (English, latin),
        (French, latin),
        (Italian, latin),
        (Portuguese, latin),
        (Spanish, ("áéíóúüñn", "AEIOUUÑN")),
        (German, ("äöüéaou", "ÄÖÜEAOU")),
        (Russian, ("ёейи", "ЕЕЙИ")),
        (Greek, ("άέήίόύώϊϋςσ", "ΑΕΗΙΟΥΩΙΥΣΣ")),
    ] {
        for letters in [letters.to_owned(), letters.to_uppercase()] {
            let found: String = letters.chars().filter_map(|it| language.key_for(it)).collect();
            assert_eq!(found, keys, "{language:?}");
        }
    }
}

#[test]
fn the_board_shows_accents_whether_composed_or_not() {
    for (language, text, key, board) in [
        (French, "été", 'e', "É_É"),
        (French, "e\u{301}te\u{301}", 'é', "É_É"),
        (French, "cœur", 'e', "__E__"),
        (English, "Æsop", 'a', "A____"),
        (Portuguese, "maçã", 'c', "__Ç_"),
        (Spanish, "niño", 'n', "N___"),
        (Spanish, "nin\u{303}o", 'ñ', "__Ñ_"),
        (German, "Straße", 's', "S_____"),
        (German, "Straße", 'ß', "____ß_"),
        (German, "STRAẞE", 'ẞ', "____ß_"),
        (German, "Bär", 'a', "___"),
        (Russian, "ёлке", 'е', "Ё__Е"),
        (Russian, "синии\u{306}", 'и', "_И_И_"),
        (Russian, "за\u{301}мок", 'а', "_А___"),
        (Greek, "σκύλος", 'ς', "Σ____Σ"),
        (Greek, "ταΐζω", 'ι', "__Ϊ__"),
    ] {
        let mut round = round(text, language);
        round.guess_letter(key).unwrap();
        assert_eq!(round.pattern(), board, "{text}");
    }
}

#[test]
fn a_borrowed_letter_is_found_by_its_plain_one() {
    for (text, keys) in [
        ("İzmir", "IZMIR"),
        ("Diyarbakır", "DIYARBAKIR"),
        ("Łódź", "LODZ"),
        ("Tromsø", "TROMSO"),
        ("Constanța", "CONSTANTA"),
        ("Erdős", "ERDOS"),
        ("phở", "PHO"),
        ("Đà Nẵng", "DANANG"),
        ("Hawaiʻi", "HAWAII"),
    ] {
        let secret = Secret::new(text, English).unwrap();
        assert_eq!((secret.text(), secret.keys().collect::<String>().as_str()), (text, keys));
    }
}

#[test]
fn every_way_of_composing_a_letter_gives_one_secret() {
    for &language in Language::ALL {
        for letter in ('\u{c0}'..='\u{1fff}').filter(|it| it.is_alphabetic()) {
            let apart: String = letter.nfd().collect();
            assert_eq!(Secret::new(&apart, language), Secret::new(&letter.to_string(), language));
        }
    }
    assert_eq!(Secret::new("Vie\u{302}\u{323}t", English), Secret::new("Việt", English));
    let with_oxia = Secret::new("νερ\u{1f79}", Greek).unwrap();
    assert_eq!(with_oxia.text(), "νερ\u{3cc}");
}

#[test]
fn a_whole_word_needs_only_the_right_keys() {
    for (language, text, guess, outcome) in [
        (French, "cœur", "coeur", Outcome::Won),
        (French, "coeur", "CŒUR", Outcome::Won),
        (Greek, "γάτος", "γατοσ", Outcome::Won),
        (Russian, "ёж", "еж", Outcome::Won),
        (Spanish, "año", "ano", Outcome::Playing),
        (German, "Bär", "bar", Outcome::Playing),
    ] {
        let mut round = round(text, language);
        round.guess(&word(guess)).unwrap();
        assert_eq!(round.outcome(), outcome, "{text}");
    }
}

#[test]
fn a_letter_that_the_alphabet_lacks_is_named() {
    for (language, text, letter) in
        [(English, "Fuß", 'ß'), (Russian, "кoт", 'O'), (Greek, "é", 'É'), (German, "αβ", 'Α')]
    {
        assert_eq!(Secret::new(text, language), Err(SecretError::ForeignLetter(letter)));
    }
}
