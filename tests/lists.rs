//! Word lists in the forms that people paste and save them.

use std::fs;

use hangman::game::{Language, Secret, SecretError};
use hangman::words::decode::{DecodeError, decode};
use hangman::words::list::{Entry, List, ListError, Reader, SkipReason, parse, write};
use hangman::words::list::{MAX_BYTES, MAX_CLUE_CHARACTERS, MAX_ENTRIES};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// What every fixture holds. Those named `words-only*` lack the clues.
const CLEAN: [(&str, &str); 6] = [
    ("lantern", "Lights the way"),
    ("piñata", "Full of sweets, toys and confetti"),
    ("polar bear", "White hunter - and a strong swimmer"),
    ("jack-in-the-box", "Pops up: surprise, surprise"),
    ("rock 'n' roll", "Music for \"twisting\"; 1950s"),
    ("crêpe", "Thin pancake"),
];

/// Everything that means something to the reader, for building random text.
const PIECES: &[&str] = &[
    "cat", "dog", "Word", "clue", "a", "i", "É", "ß", "я", "🐈", "1", "2", "000", "30", " ", " ",
    "\t", "\n", "\r\n", "\r", ",", ", ", ";", ":", "|", "=", "-", " - ", "—", "+", "@", "#", "# ",
    "\"", "\"", "'", "’", ".", ". ", "(", ")", "•", "*", "_", "```", "sep=", "\u{a0}", "\u{301}",
    "\u{feff}", "\u{2028}", "\0",
];

fn read(text: &str) -> List {
    parse(text, Language::English).unwrap()
}

fn entry(word: &str, clue: &str) -> Entry {
    Entry { secret: Secret::new(word, Language::English).unwrap(), clue: clue.to_owned() }
}

fn pairs(list: &List) -> Vec<(&str, &str)> {
    list.entries.iter().map(|it| (it.secret.text(), it.clue.as_str())).collect()
}

fn reasons(list: &List) -> Vec<(usize, SkipReason)> {
    list.skipped.iter().map(|it| (it.line, it.reason)).collect()
}

#[track_caller]
fn assert_reads(text: &str, expected: &[(&str, &str)]) {
    assert_eq!(pairs(&read(text)), expected, "{text:?}");
}

fn random_text(rng: &mut Xoshiro256PlusPlus, most_pieces: usize) -> String {
    (0..rng.random_range(0..=most_pieces)).map(|_| *PIECES.choose(rng).unwrap()).collect()
}

/// Random text that is already tidy, as titles and clues are.
fn random_line(rng: &mut Xoshiro256PlusPlus, most_pieces: usize) -> String {
    let text = random_text(rng, most_pieces).replace(['’', '\u{301}', '\u{feff}', '\0'], "");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn every_fixture_reads_as_the_clean_list() {
    let files = fs::read_dir("tests/fixtures/lists").unwrap().map(|it| it.unwrap().path());
    let fixtures: Vec<_> = files.filter(|it| it.extension().is_some()).collect();
    assert!(fixtures.len() > 40);
    for path in fixtures {
        let has_clues = !path.file_name().unwrap().to_string_lossy().starts_with("words-only");
        let expected = CLEAN.map(|(word, clue)| (word, if has_clues { clue } else { "" }));
        let list = read(&decode(&fs::read(&path).unwrap()).unwrap());
        assert_eq!(pairs(&list), expected, "{}", path.display());
    }
}

#[test]
fn only_some_lines_need_clues() {
    assert_reads("cat\ndog: Barks\nowl", &[("cat", ""), ("dog", "Barks"), ("owl", "")]);
    assert_reads("cat\ndog: Barks", &[("cat", ""), ("dog", "Barks")]);
    assert_reads(
        "1. cat\n2. dog: Pet\n3. owl: Bird",
        &[("cat", ""), ("dog", "Pet"), ("owl", "Bird")],
    );
}

#[test]
fn a_secret_keeps_its_own_punctuation() {
    assert_reads("cat: Pet\nReady, steady: Go", &[("cat", "Pet"), ("Ready, steady", "Go")]);
    assert_reads("Up: Two,Film\ncat,Pet", &[("Up: Two", "Film"), ("cat", "Pet")]);
    assert_reads("Ready, steady\tGo", &[("Ready, steady", "Go")]);
    for secret in ["20,000 Leagues", "the 10:30 train", "101 Dalmatians", "E. coli", "1.5 litres"] {
        assert_reads(secret, &[(secret, "")]);
    }
    assert_reads("cat\n-ing\n<b>x</b>", &[("cat", ""), ("-ing", ""), ("<b>x</b>", "")]);
}

#[test]
fn quotes_that_are_not_csv_stay_and_swallow_nothing() {
    assert_reads("cat\t\"Meow\" it says", &[("cat", "\"Meow\" it says")]);
    assert_reads("cat,\"Meow\ndog,\"Woof\"", &[("cat", "\"Meow"), ("dog", "Woof")]);
}

#[test]
fn one_line_is_a_list_of_words_unless_it_reads_as_a_clue() {
    assert_reads("cat, polar bear", &[("cat", ""), ("polar bear", "")]);
    assert_reads("cat, dog and owl.", &[("cat", ""), ("dog and owl.", "")]);
    assert_reads("1. cat; 2. dog; 3. owl", &[("cat", ""), ("dog", ""), ("owl", "")]);
    assert_reads("lantern, Lights the way", &[("lantern", "Lights the way")]);
    assert_reads("owl: big, wise, awake", &[("owl", "big, wise, awake")]);
}

#[test]
fn the_word_word_can_be_an_entry() {
    assert_reads("word", &[("word", "")]);
    assert_reads("cat\nword\ndog", &[("cat", ""), ("word", ""), ("dog", "")]);
    assert_reads("word, world, worm", &[("word", ""), ("world", ""), ("worm", "")]);
    assert_reads("word: Has letters\ncat: Pet", &[("word", "Has letters"), ("cat", "Pet")]);
    assert_reads("cat: Pet\nword: meaning", &[("cat", "Pet"), ("word", "meaning")]);
}

#[test]
fn titles_lose_what_a_spreadsheet_added() {
    for title in ["# Pets, wild,,", "\"# Pets, wild\",", "\"Pets, wild\",,", "Pets, wild:"] {
        let list = read(&format!("{title}\ncat,Purrs\ndog,Barks"));
        assert_eq!(list.title.as_deref(), Some("Pets, wild"), "{title}");
        assert_eq!(reasons(&list), [(1, SkipReason::Title)]);
    }
}

#[test]
fn whatever_is_left_out_has_its_line_and_reason() {
    let long_clue = "é".repeat(MAX_CLUE_CHARACTERS);
    let list = read(&format!(
        "# Pets\r\n# Notes\r\nWord,Clue\r\n\r\ncat,\"Two\r\nlines\"\r\nCAT,Again\r\nкот,Russian\r\n\
         ,No word\r\ndog,{long_clue}!\r\ndog,{long_clue}"
    ));
    assert_eq!(pairs(&list), [("cat", "Two lines"), ("dog", long_clue.as_str())]);
    let expected = [
        (1, SkipReason::Title),
        (2, SkipReason::Comment),
        (3, SkipReason::Header),
        (7, SkipReason::Duplicate { first_line: 5 }),
        (8, SkipReason::Unplayable(SecretError::ForeignLetter('К'))),
        (9, SkipReason::Unplayable(SecretError::NoLetters)),
        (10, SkipReason::ClueTooLong),
    ];
    assert_eq!(reasons(&list), expected);
    assert_eq!(list.skipped[3].text, "CAT,Again");
}

#[test]
fn a_clue_is_not_mistaken_for_its_missing_word() {
    assert_reads("cat\tPet\n\tNo word\ndog\tPet", &[("cat", "Pet"), ("dog", "Pet")]);
    assert_reads("1,cat,Pet\n2,,No word\n3,dog,Pet", &[("cat", "Pet"), ("dog", "Pet")]);
    assert_reads("cat\tPet\n1984\tA novel\ndog\tPet", &[("cat", "Pet"), ("dog", "Pet")]);
}

#[test]
fn duplicates_are_judged_by_the_board() {
    assert_reads(
        "cœur\nCOEUR\ncote\ncôte\nco\u{302}te",
        &[("cœur", ""), ("cote", ""), ("côte", "")],
    );
}

#[test]
fn limits_are_exact() {
    for gap in ["\n", ", "] {
        let words: String = (0..MAX_ENTRIES).map(|number| format!("cat{number}{gap}")).collect();
        assert_eq!(read(&format!("# Cats\n{words}")).entries.len(), MAX_ENTRIES);
        assert_eq!(parse(&(words + "dog"), Language::English), Err(ListError::TooManyEntries));
    }
    let full = " ".repeat(MAX_BYTES - 3) + "cat";
    assert_reads(&decode(full.as_bytes()).unwrap(), &[("cat", "")]);
    let overfull = full + "s";
    assert_eq!(decode(overfull.as_bytes()), Err(DecodeError::TooLarge));
    assert_eq!(Reader::new(&overfull, Language::English).err(), Some(ListError::TooLarge));
}

#[test]
fn a_reader_stops_after_each_slice() {
    for text in ["cat\ndog\nowl\n\n", "cat, dog, owl"] {
        let mut reader = Reader::new(text, Language::English).unwrap();
        assert!(reader.read(2));
        assert!(!reader.read(3));
        assert_eq!(reader.finish(), Ok(read(text)));
    }
}

#[test]
fn files_that_are_not_text_are_refused() {
    let photo = [b"\xff\xd8\xff".as_slice(), &vec![b'x'; MAX_BYTES]].concat();
    let files: [&[u8]; 6] = [
        b"PK\x03\x04",
        b"%PDF-1.7",
        b"{\\rtf1 cat}",
        b"\x89PNG\r\n",
        b"RIFF\x24\0\0\0WEBPVP8 ",
        &photo,
    ];
    for bytes in files {
        assert_eq!(decode(bytes), Err(DecodeError::NotText), "{:?}", &bytes[..4]);
    }
}

#[test]
fn unmarked_utf_16_is_recognised_in_any_alphabet() {
    for text in ["кот", "γάτα\t🐈\n", "cat"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            assert_eq!(decode(&bytes).as_deref(), Ok(text));
        }
    }
}

#[test]
fn writing_adds_only_what_reading_or_a_spreadsheet_needs() {
    let entries = [entry("'tis", ""), entry("Go, go", "Hurry, now"), entry("-ing", "=1+1")];
    assert_eq!(write(Some("Odd"), &entries), "# Odd\n'tis\n\"Go, go\"\tHurry, now\n'-ing\t'=1+1\n");
    assert_eq!(write(None, &[entry("word", "clue")]), "Word\tClue\nword\tclue\n");
}

#[test]
fn random_lists_read_back_the_same_and_hold_no_formula() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..10_000 {
        let title = Some(random_line(&mut rng, 2)).filter(|it| !it.is_empty());
        let mut entries: Vec<Entry> = Vec::new();
        for _ in 0..rng.random_range(1..8) {
            let Ok(secret) = Secret::new(&random_text(&mut rng, 4), Language::English) else {
                continue;
            };
            if entries.iter().all(|it| it.secret.cells() != secret.cells()) {
                let clue = random_line(&mut rng, 3);
                entries.push(Entry { secret, clue });
            }
        }
        let text = write(title.as_deref(), &entries);
        let list = read(&text);
        assert_eq!((list.title, list.entries), (title, entries), "{text:?}");
        for cell in text.split(['\t', '\n']) {
            let content = cell.strip_prefix('"').unwrap_or(cell);
            assert!(!content.starts_with(['=', '+', '-', '@']), "{text:?}");
        }
    }
}

#[test]
fn random_text_reads_the_same_in_slices() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..10_000 {
        let text = random_text(&mut rng, 40);
        let language = *Language::ALL.choose(&mut rng).unwrap();
        let mut reader = Reader::new(&text, language).unwrap();
        while reader.read(1) {}
        assert_eq!(reader.finish(), parse(&text, language), "{text:?}");
    }
}

#[test]
fn random_bytes_are_refused_or_readable() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let marks: [&[u8]; 4] = [b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
    for _ in 0..10_000 {
        let mut bytes = marks.choose(&mut rng).unwrap().to_vec();
        bytes.extend((0..rng.random_range(0..40)).map(|_| rng.random::<u8>()));
        match decode(&bytes) {
            Ok(text) => assert!(parse(&text, Language::English).is_ok(), "{bytes:?}"),
            Err(error) => assert_eq!(error, DecodeError::NotText, "{bytes:?}"),
        }
    }
}
