use hangman::game::Language::{self, *};
use hangman::game::{Outcome, Round, Rules, Secret, SecretError};
use hangman::words::{inscription, languages};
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
fn there_are_thirty_alphabets_each_with_its_own_code_and_keys_that_find_themselves() {
    assert!(Language::ALL.len() >= 30);
    for &language in Language::ALL {
        assert_eq!(Language::from_code(language.code()), Some(language));
        assert!(language.keys().chars().count() <= 36, "four rows of nine fit a small phone");
        for key in language.keys().chars() {
            assert_eq!(language.key_for(key), Some(key), "{language:?}");
            assert_eq!(language.keys().matches(key).count(), 1, "{language:?}");
        }
    }
}

fn board_after(text: &str, language: Language, typed: char) -> String {
    let mut round = round(text, language);
    round.guess_letter(typed).unwrap();
    round.pattern()
}

fn keys_of(text: &str, language: Language) -> String {
    Secret::new(text, language).unwrap().keys().collect()
}

#[test]
fn turkish_has_a_dotted_and_a_dotless_i() {
    for (typed, board) in [('i', "____İ"), ('İ', "____İ"), ('ı', "_I___"), ('I', "_I___")] {
        assert_eq!(board_after("tıbbi", Turkish, typed), board);
    }
    assert_eq!(keys_of("çğöşü millî kâğıt", Turkish), "ÇĞÖŞÜMİLLİKAĞIT");
}

#[test]
fn polish_letters_with_marks_are_keys() {
    assert_eq!(keys_of("ąćęłńóśźż", Polish), "ĄĆĘŁŃÓŚŹŻ");
    assert_eq!(board_after("żółw", Polish, 'o'), "____");
}

#[test]
fn ukrainian_has_its_own_keys_and_shows_its_apostrophe() {
    assert_eq!(keys_of("ґєіїй", Ukrainian), "ҐЄІЇЙ");
    for text in ["м'яч", "мʼяч", "м’яч"] {
        assert_eq!(round(text, Ukrainian).pattern(), "_'__");
    }
}

#[test]
fn a_digraph_takes_two_places() {
    assert_eq!(board_after("ijs", Dutch, 'j'), "_J_");
    assert_eq!(board_after("ĳs", Dutch, 'j'), "_J_");
    assert_eq!(board_after("chata", Czech, 'h'), "_H___");
    assert_eq!(board_after("llan", Welsh, 'l'), "LL__");
}

#[test]
fn a_ligature_is_one_place_where_it_is_a_key() {
    assert_eq!(board_after("æble", Danish, 'æ'), "Æ___");
}

#[test]
fn a_hebrew_final_form_is_found_by_its_letter_and_points_ride_on_theirs() {
    assert_eq!(board_after("מים", Hebrew, 'מ'), "מ_ם");
    assert_eq!(keys_of("ךםןףץ", Hebrew), "כמנפצ");
    let mut round = round("שָׁלוֹם", Hebrew);
    round.guess_letter('ו').unwrap();
    assert_eq!(inscription::in_cells(&round), ["", "", "וֹ", ""]);
    round.guess(&word("שלום")).unwrap();
    assert_eq!((round.outcome(), inscription::joined(&round)), (Outcome::Won, None));
}

#[test]
fn each_alef_is_found_by_the_plain_one_and_a_finished_word_is_joined() {
    assert_eq!(keys_of("أإآٱا", Arabic), "ااااا");
    let mut round = round("أَسَد", Arabic);
    round.guess_letter('ا').unwrap();
    assert_eq!((round.pattern().as_str(), inscription::joined(&round)), ("أ__", None));
    round.guess(&word("اسد")).unwrap();
    assert_eq!(inscription::joined(&round), Some("أَسَد"));
}

#[test]
fn letters_of_another_alphabet_suggest_its_language() {
    for (text, chosen, familiar, offer) in [
        ("שלום", English, English, Some(Hebrew)),
        ("كتاب", Hebrew, English, Some(Arabic)),
        ("پدر", English, English, Some(Persian)),
        ("кіт", Russian, English, Some(Ukrainian)),
        ("мама", English, English, Some(Russian)),
        ("мама", English, Ukrainian, Some(Ukrainian)),
        ("Fuß", English, English, Some(German)),
        ("żółw", Greek, English, Some(Polish)),
        ("cat", English, English, None),
        ("猫", English, English, None),
    ] {
        assert_eq!(languages::better_suited([text], chosen, familiar), offer, "{text}");
    }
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
        (German, "Straße", "STRASSE", Outcome::Won),
        (German, "Straße", "strasse", Outcome::Won),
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
