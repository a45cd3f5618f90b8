//! Marking a spelling, and putting a word to a pupil without giving it away.

use hangman::game::{Language, Secret};
use hangman::play::voices::{self, Voice};
use hangman::words::list::Entry;
use hangman::words::marking::{Marker, blank_out};
use hangman::words::worksheet::{Place, Puzzle};

#[path = "support/chance.rs"]
#[allow(dead_code, reason = "each test crate uses a part")]
mod chance;

fn marker(code: &str, accents_matter: bool) -> Marker {
    Marker { language: Language::from_code(code).unwrap(), accents_matter }
}

fn english(word: &str) -> Secret {
    Secret::new(word, Language::English).unwrap()
}

#[test]
fn capitals_never_matter_and_accents_only_if_the_maker_says_so() {
    for (code, word, typed, when_lenient, when_strict) in [
        ("en", "London", "LONDON", true, true),
        ("en", "necessary", "neccessary", false, false),
        ("en", "don't", "don’t", true, true),
        ("en", "don't", "dont", false, false),
        ("en", "ice cream", " ice  cream ", true, true),
        ("en", "ice cream", "icecream", false, false),
        ("en", "Ready, steady, go!", "ready steady go", true, true),
        ("fr", "élève", "eleve", true, false),
        ("fr", "élève", "E\u{301}le\u{300}ve", true, true),
        ("fr", "cote", "côte", true, false),
        ("fr", "cœur", "coeur", true, true),
        ("es", "año", "ano", false, false),
        ("de", "Bär", "Bar", false, false),
        ("de", "Straße", "STRASSE", true, false),
        ("ru", "ёж", "Еж", true, false),
        ("el", "σκύλος", "ΣΚΎΛΟΣ", true, true),
    ] {
        let marks = [false, true].map(|strict| marker(code, strict).is_right(word, typed));
        assert_eq!(marks, [when_lenient, when_strict], "{typed} for {word}");
    }
}

#[test]
fn a_wrong_attempt_lines_up_with_the_word_so_that_only_its_faults_differ() {
    for (word, typed, expected) in [
        ("necessary", "Neccesary", ["Neccesary", "necessary", "   ^^    "]),
        ("separate", "seperate", ["seperate", "separate", "   ^    "]),
        ("knight", "night", ["-night", "knight", "^     "]),
        ("until", "untill", ["untill", "until-", "     ^"]),
    ] {
        let columns = marker("en", false).align(word, typed);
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
        for accents_matter in [false, true].repeat(100) {
            let marker = Marker { language, accents_matter };
            let secret = chance::secret(&mut random, language);
            let (word, typed) = (secret.text(), chance::awkward_text(&mut random, 20));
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
    let letters = |code, strict, word| -> String {
        marker(code, strict).extra_letters([word].into_iter()).into_iter().collect()
    };
    assert_eq!(letters("es", true, "Ávila"), "ñáéíóúü");
    assert_eq!(letters("es", false, "Ávila"), "ñ");
    assert_eq!(letters("de", false, "Bär"), "äöüß");
    assert_eq!(letters("en", true, "café"), "é");
    assert_eq!(letters("en", false, "café"), "");
}

#[test]
fn a_clue_that_uses_its_word_has_it_blanked() {
    for (word, clue, expected) in [
        ("cat", "Cats chase mice, and my CAT does.", "___s chase mice, and my ___ does."),
        ("cat", "Not a scatter of cattle", "Not a scatter of cattle"),
        ("café", "At the cafe", "At the ___"),
        ("a", "A dog and a ball", "___ dog and ___ ball"),
        ("ice cream", "Ice cream melts", "___ melts"),
    ] {
        assert_eq!(blank_out(&english(word), clue), expected);
    }
}

#[test]
fn a_worksheet_gives_enough_to_go_on_and_always_leaves_a_blank() {
    for (word, clue, expected) in [
        ("volcano", "It erupts", "V______"),
        ("volcano", "", "V_L_A_O"),
        ("Wi-Fi 6", "No wires", "W_-__ 6"),
        ("a", "", "_"),
    ] {
        let puzzle = Puzzle::of(&Entry { secret: english(word), clue: clue.to_owned() });
        let sign = |place: &Place| if let Place::Given(letter) = place { *letter } else { '_' };
        let words: Vec<String> =
            puzzle.words.iter().map(|it| it.iter().map(sign).collect()).collect();
        assert_eq!(words.join(" "), expected);
    }
}

#[test]
fn the_voice_is_a_clear_local_one_in_the_players_own_accent() {
    let voice = |tag: &str, uri: &str, is_local| Voice {
        tag: tag.to_owned(),
        uri: uri.to_owned(),
        is_local,
        is_default: false,
    };
    let all = [
        voice("en-GB", "Google UK English", false),
        voice("en-US", "com.apple.speech.synthesis.voice.Bells", true),
        voice("en-AU", "Karen", true),
        voice("en_GB", "Daniel", true),
        voice("fr-FR", "Google français", false),
    ];
    assert_eq!(voices::best(&all, Language::English, "en-GB"), Some(3));
    assert_eq!(voices::best(&all, Language::English, "en-US"), Some(2));
    assert_eq!(voices::best(&all, Language::French, "fr-FR"), None);
}
