//! Marking a spelling, and putting a word to a pupil without giving it away.

use hangman::game::{Language, Secret};
use hangman::lists::options::Accents;
use hangman::school::homophones::lacking_a_sentence;
use hangman::school::marking::{Marker, audible};
use hangman::school::typing_keys::{JOINERS, TypingKeys};
use hangman::school::voices::{self, Voice};
use hangman::school::worksheet::{Puzzle, Slot};
use hangman::words::blanking::blank_out;
use hangman::words::entry::Entry;
use hangman::words::{languages, shipped};

#[path = "support/chance.rs"]
#[allow(dead_code, reason = "each test crate uses a part")]
mod chance;

fn language(code: &str) -> Language {
    Language::from_code(code).unwrap()
}

/// For a list of `word` and one that begins small.
fn marker(code: &str, accents: Accents, word: &str) -> Marker {
    Marker::for_list(language(code), accents, &[word, "a"])
}

fn english(word: &str) -> Secret {
    Secret::new(word, Language::English).unwrap()
}

const EVERY_OPTION: [Accents; 3] = [Accents::Count, Accents::CountOnKeys, Accents::Forgiven];

#[test]
fn some_attempts_are_right_whatever_the_accents_option_says() {
    for (code, word, typed) in [
        ("en", "London", "LONDON"),
        ("en", "friend", "Friend"),
        ("en", "it’s", "it's"),
        ("en", "it's", "it`s"),
        ("en", "it's", "it´s"),
        ("en", "well–known", "well-known"),
        ("en", "well-known", "well—known"),
        ("en", "ice cream", " ice  cream "),
        ("en", "Ready, steady, go!", "Ready steady go"),
        ("en", "friend", "friend."),
        ("en", "friend", "‘friend’"),
        ("en", "wait – what", "wait what"),
        ("es", "¿Qué tal?", "Qué tal"),
        ("fr", "élève", "E\u{301}le\u{300}ve"),
        ("fr", "cœur", "coeur"),
        ("fr", "Œuf", "OEUF"),
        ("de", "Straße", "STRASSE"),
        ("de", "Straße", "STRAßE"),
        ("de", "Straße", "STRAẞE"),
        ("el", "ήλιος", "ΗΛΙΟΣ"),
        ("el", "σκύλος", "ΣΚΎΛΟΣ"),
        ("el", "τσάι", "ΤΣΑΪ"),
        ("ro", "școală", "şcoală"),
        ("ro", "ţară", "țară"),
        ("fa", "ایران", "ايران"),
        ("fa", "کتاب", "كتاب"),
        ("tr", "ışık", "IŞIK"),
        ("tr", "iki", "İKİ"),
        ("he", "שָׁלוֹם", "שלום"),
    ] {
        let marks = EVERY_OPTION.map(|accents| marker(code, accents, word).is_right(word, typed));
        assert_eq!(marks, [true; 3], "{typed} for {word}");
    }
}

#[test]
fn some_attempts_are_wrong_whatever_the_accents_option_says() {
    for (code, word, typed) in [
        ("en", "necessary", "neccessary"),
        ("en", "don't", "dont"),
        ("en", "dogs'", "dogs"),
        ("en", "ice cream", "icecream"),
        ("en", "well-known", "well known"),
        ("en", "friend", "fr?i.end"),
        ("en", "friend", "fr?i.e,n;d"),
        ("en", "February", "february"),
        ("de", "Fluss", "Fluß"),
        ("de", "Fluss", "FLUß"),
        ("de", "Maße", "Masse"),
        ("de", "die Mannschaft", "die mannschaft"),
        ("he", "שלום", "שלומ"),
        ("he", "מים", "םים"),
        ("el", "σκύλος", "σκύλοσ"),
        ("el", "σκύλος", "ςκύλος"),
        ("ru", "мой", "мои"),
        ("ar", "على", "علي"),
    ] {
        let marks = EVERY_OPTION.map(|accents| marker(code, accents, word).is_right(word, typed));
        assert_eq!(marks, [false; 3], "{typed} for {word}");
    }
}

#[test]
fn accents_count_unless_the_maker_forgives_them() {
    assert_eq!(Accents::default(), Accents::Count);
    for (code, word, typed, has_own_key) in [
        ("fr", "élève", "eleve", false),
        ("fr", "élève", "ELEVE", false),
        ("fr", "où", "ou", false),
        ("fr", "cote", "côte", false),
        ("ru", "ёж", "Еж", false),
        ("el", "ήλιος", "Ηλιος", false),
        ("el", "ήλιος", "ΗΛΊΟΣ", false),
        ("pl", "żółw", "zolw", true),
        ("es", "año", "ano", true),
        ("de", "Bär", "Bar", true),
        ("tr", "kuş", "kus", true),
        ("is", "maður", "madur", true),
    ] {
        let marks = EVERY_OPTION.map(|accents| marker(code, accents, word).is_right(word, typed));
        assert_eq!(marks, [false, !has_own_key, true], "{typed} for {word}");
    }
}

#[test]
fn a_missing_capital_is_wrong_where_the_list_shows_that_it_is_meant() {
    for (code, list, typed, is_right) in [
        ("en", "February,friend", "february", false),
        ("en", "February,Friend", "february", true),
        ("en", "New York,Paris", "new York", true),
        ("en", "New York,Paris", "New york", false),
        ("en", "NASA,rocket", "Nasa", false),
        ("en", "NEW YORK,PARIS", "new york", true),
        ("es", "¿Qué tal?,Hola", "qué tal", true),
        ("de", "Hund,Katze", "hund", false),
        ("de", "STRASSE,HUND", "Straße", true),
        ("de", "STRAßE,HUND", "straße", true),
        ("el", "ΗΛΙΟΣ", "ήλιος", true),
        ("el", "ΗΛΙΟΣ", "ήλιοσ", false),
    ] {
        let words: Vec<_> = list.split(',').collect();
        let marker = Marker::for_list(language(code), Accents::Count, &words);
        assert_eq!(marker.is_right(words[0], typed), is_right, "{typed} in {list}");
    }
}

#[test]
fn a_wrong_attempt_lines_up_with_the_word_so_that_only_its_faults_differ() {
    for (word, typed, expected) in [
        ("necessary", "Neccesary", ["Neccesary", "necessary", "   ^^    "]),
        ("separate", "seperate", ["seperate", "separate", "   ^    "]),
        ("knight", "night", ["-night", "knight", "^     "]),
        ("February", "february", ["february", "February", "^       "]),
        ("until", "untill", ["untill", "until-", "     ^"]),
    ] {
        let columns = marker("en", Accents::Count, word).align(word, typed);
        let rows: [String; 3] = [
            columns.iter().map(|it| it.typed.unwrap_or('-')).collect(),
            columns.iter().map(|it| it.right.unwrap_or('-')).collect(),
            columns.iter().map(|it| if it.is_same { ' ' } else { '^' }).collect(),
        ];
        assert_eq!(rows, expected);
    }
}

#[test]
fn any_attempt_lines_up_whole_and_every_word_is_right_as_itself() {
    // Stress marks and vowel points are no part of a spelling.
    let unmarked = |text: &str| {
        text.replace(['\u{301}', '\u{307}', '\u{308}', '\u{5b8}', '\u{64e}', '\u{640}'], "")
    };
    let mut random = chance::seeded(1);
    for &language in Language::ALL {
        for accents in EVERY_OPTION.repeat(70) {
            let secret = chance::secret(&mut random, language);
            let (word, typed) = (secret.text(), chance::awkward_text(&mut random, 20));
            let marker = marker(language.code(), accents, word);
            let columns = marker.align(word, &typed);
            assert_eq!(
                columns.iter().filter_map(|it| it.right).collect::<String>(),
                unmarked(word)
            );
            assert_eq!(
                columns.iter().filter_map(|it| it.typed).collect::<String>(),
                unmarked(&typed)
            );
            assert!(marker.is_right(word, word) && !marker.is_right(word, ""), "{word}");
        }
    }
}

#[test]
fn every_letter_that_a_list_needs_can_be_tapped() {
    let letters =
        |code, accents, word| String::from_iter(marker(code, accents, word).extra_letters(&[word]));
    assert_eq!(letters("es", Accents::Count, "Ávila"), "ñáéíóúü");
    assert_eq!(letters("es", Accents::CountOnKeys, "Ávila"), "ñ");
    assert_eq!(letters("de", Accents::CountOnKeys, "Bär"), "äöüß");
    assert_eq!(letters("en", Accents::Count, "café"), "é");
    assert_eq!(letters("en", Accents::Forgiven, "café"), "");
    assert!(letters("el", Accents::Forgiven, "ναι").ends_with('ς'));
    assert!(letters("he", Accents::Forgiven, "אבא").ends_with("ךםןףץ"));
}

#[test]
fn the_games_own_keys_can_spell_any_word_of_a_list() {
    let mut random = chance::seeded(2);
    for &language in Language::ALL {
        let secrets: Vec<_> = (0..20).map(|_| chance::secret(&mut random, language)).collect();
        let words: Vec<_> = secrets.iter().map(Secret::text).collect();
        let keys = TypingKeys::new(language, false, &words);
        let keys = [keys.letters.concat(), keys.signs.concat(), JOINERS.into(), vec![' ']].concat();
        for needed in words.iter().flat_map(|word| Vec::from_iter(audible(word).chars())) {
            let gives_it = |&key: &char| {
                key == needed
                    || needed.to_lowercase().next() == Some(key)
                    || (needed, key) == ('I', 'ı')
            };
            assert!(keys.iter().any(gives_it), "{needed:?} in {language:?}");
        }
    }
}

#[test]
fn a_few_more_letters_join_the_last_row_of_keys() {
    let keys = TypingKeys::new(Language::English, false, &["café"]);
    let rows: Vec<String> = keys.letters.iter().map(String::from_iter).collect();
    assert_eq!(rows, ["abcdefghi", "jklmnopqr", "stuvwxyzé"]);
}

#[test]
fn a_clue_that_uses_its_word_has_every_form_of_it_blanked() {
    for (code, word, clue, expected) in [
        ("en", "cat", "Cats chase mice, and my CAT does.", "___ chase mice, and my ___ does."),
        ("en", "café", "At the cafe", "At the ___"),
        ("en", "a", "A dog and a ball", "___ dog and ___ ball"),
        ("en", "ice cream", "Ice cream melts, as ice-creams do", "___ melts, as ___ do"),
        ("en", "stop", "The bus stopped at the stop.", "The bus ___ at the ___."),
        ("en", "friend", "My friendly, unfriendly friend's dog", "My ___, ___ ___'s dog"),
        ("en", "ball", "We play football.", "We play ___."),
        ("de", "Haus", "Ein Baumhaus", "Ein ___"),
        ("fr", "à", "Il a mal à la tête.", "Il a mal ___ la tête."),
        ("en", "teach", "Our teacher", "Our ___"),
        ("en", "quick", "Run quickly!", "Run ___!"),
        ("en", "carry", "She carried a carrot.", "She ___ a carrot."),
        ("en", "make", "I am making it", "I am ___ it"),
        ("en", "run", "He was running", "He was ___"),
        ("en", "cry", "She cried", "She ___"),
        ("en", "leaf", "Leaves fall", "___ fall"),
        ("en", "happy", "They sang happily", "They sang ___"),
        ("en", "babies", "One baby cries", "One ___ cries"),
        ("en", "to run", "We have to go, so she runs.", "We have to go, so she ___."),
        (
            "de",
            "der Hund",
            "Die Hunde bellen, der Hunger ruft.",
            "Die ___ bellen, der Hunger ruft.",
        ),
        ("de", "spielen", "Er hat gespielt.", "Er hat ___."),
        ("de", "Haus", "Alte Häuser", "Alte ___"),
        ("pl", "żółw", "Mam żółwia.", "Mam ___."),
        ("fr", "école", "Je vais à l’école.", "Je vais à l’___."),
        ("es", "hablar", "Hablamos mucho", "___ mucho"),
        ("ru", "книга", "Я читаю книгу.", "Я читаю ___."),
        ("el", "σκύλος", "Βλέπω τον σκύλο.", "Βλέπω τον ___."),
        ("tr", "kitap", "Kitabı okudum", "___ okudum"),
        ("he", "שלום", "השלום חשוב", "___ חשוב"),
    ] {
        assert_eq!(blank_out(&Secret::new(word, language(code)).unwrap(), clue), expected);
    }
}

#[test]
fn other_words_of_a_clue_stay() {
    for (word, clue) in [
        ("cat", "Not a scatter of cattle"),
        ("thing", "The one over there"),
        ("only", "On its own"),
        ("a", "As big as an ox"),
        ("their", "They put the coats there"),
        ("ring", "Worn during spring"),
        ("ship", "A ___ sails. 🚢"),
    ] {
        assert_eq!(blank_out(&english(word), clue), clue);
    }
}

#[test]
fn words_that_sound_alike_need_a_sentence() {
    let entries = shipped::entries("There\ntheir\t___ coats\nthey’re\nsea\ncat", Language::English);
    assert_eq!(lacking_a_sentence(&entries, Language::English), ["There", "they're"]);
}

#[test]
fn a_number_reads_forwards_in_a_script_that_runs_from_the_right() {
    let secret = Secret::new("ב-2026 3.5", Language::Hebrew).unwrap();
    let from_the_left = |word: &Vec<Slot>| -> String {
        word.iter().rev().map(|it| if let Slot::Given(it) = it { *it } else { '_' }).collect()
    };
    let puzzle = Puzzle::all(&[Entry { secret, clue: String::new() }]).remove(0);
    assert_eq!(Vec::from_iter(puzzle.words.iter().map(from_the_left)), ["2026-_", "3.5"]);
}

#[test]
fn languages_are_listed_script_by_script_whatever_the_interface() {
    let named = languages::by_own_name(["uk", "ru", "el", "tr", "cs", "de", "ca"].map(language));
    assert_eq!(
        Vec::from_iter(named.iter().map(|it| it.0.code())),
        ["ca", "cs", "de", "tr", "el", "ru", "uk"]
    );
}

#[test]
fn a_worksheet_gives_enough_to_go_on_and_always_leaves_a_blank() {
    for (word, clue, expected) in [
        ("volcano", "It erupts", "v______"),
        ("volcano", "", "v_l_a_o"),
        ("February", "A month", "F_______"),
        ("Wi-Fi 6", "No wires", "W_-__ 6"),
        ("a", "", "_"),
    ] {
        let puzzle =
            Puzzle::all(&[Entry { secret: english(word), clue: clue.to_owned() }]).remove(0);
        let sign = |place: &Slot| if let Slot::Given(letter) = place { *letter } else { '_' };
        let words: Vec<String> =
            puzzle.words.iter().map(|it| it.iter().map(sign).collect()).collect();
        assert_eq!(words.join(" "), expected);
    }
}

#[test]
fn the_voice_is_a_clear_local_one_in_the_players_own_accent() {
    let voice = |region: &str, name: &str, uri: &str| Voice {
        language: "en".to_owned(),
        region: region.to_owned(),
        name: name.to_owned(),
        uri: uri.to_owned(),
        is_local: true,
        is_default: false,
    };
    let mut all = [
        Voice { is_local: false, ..voice("GB", "Google UK English", "") },
        voice("US", "Glocken", "com.apple.speech.synthesis.voice.Bells"),
        voice("US", "Bad News", "Bad News"),
        voice("GB", "Eddy (English (UK))", "Eddy (English (UK))"),
        voice("AU", "Karen", ""),
        voice("GBR", "English United Kingdom", ""),
        voice("US", "Samantha", ""),
    ];
    let best = |all: &[Voice], region| voices::best(all, Language::English, region, &[]);
    assert_eq!(["GB", "US", "NZ"].map(|region| best(&all, region)), [Some(5), Some(6), Some(4)]);
    assert_eq!(voices::best(&all, Language::French, "FR", &[]), None);
    all[5].is_default = true;
    assert_eq!(best(&all, "US"), Some(5));
    let chosen = |name: &str| voices::best(&all, Language::English, "US", &[name.to_owned()]);
    assert_eq!(["Karen", "Google UK English", "Gone"].map(chosen), [Some(4), Some(5), Some(5)]);
}
