//! Lists with one entry on each line, or all of them on one.

use std::fs;
use std::path::PathBuf;

use hangman::game::SecretError;
use hangman::lists::import::SkipReason;
use hangman::words::entry::MAX_CLUE_CHARACTERS;

use super::{assert_clean, assert_reads, pairs, questions, read, reasons};

/// What every fixture holds. Those named `words-only*` lack the clues.
const CLEAN: [(&str, &str); 6] = [
    ("lantern", "Lights the way"),
    ("piñata", "Full of sweets, toys and confetti"),
    ("polar bear", "White hunter - and a strong swimmer"),
    ("jack-in-the-box", "Pops up: surprise, surprise"),
    ("rock 'n' roll", "Music for \"twisting\"; 1950s"),
    ("crêpe", "Thin pancake"),
];

#[test]
fn every_fixture_reads_as_the_clean_list_with_no_question() {
    let files = fs::read_dir("tests/fixtures/lists").unwrap().map(|it| it.unwrap().path());
    // The browser's tests read those in other encodings, since it does the decoding.
    let in_utf_8 = |path: PathBuf| Some((fs::read_to_string(&path).ok()?, path));
    let fixtures: Vec<_> =
        files.filter(|it| it.extension().is_some()).filter_map(in_utf_8).collect();
    assert!(fixtures.len() >= 40);
    for (text, path) in fixtures {
        let has_clues = !path.file_name().unwrap().to_string_lossy().starts_with("words-only");
        let expected = CLEAN.map(|(word, clue)| (word, if has_clues { clue } else { "" }));
        let list = read(&text);
        assert_eq!(pairs(&list), expected, "{}", path.display());
        assert_eq!(questions(&list), [], "{}", path.display());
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
    assert_eq!(list.skipped().nth(3).unwrap().0.text, "CAT,Again");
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
fn any_separator_that_most_lines_share_is_found() {
    for gap in
        ["- ", " -", "–", "     ", "/////", " / ", " -> ", " => ", "::", " → ", " ~ ", " ..... "]
    {
        let list =
            read(&format!("badger{gap}Digs a sett\nsea lion{gap}Barks, loudly\nyo-yo{gap}A toy"));
        let expected =
            [("badger", "Digs a sett"), ("sea lion", "Barks, loudly"), ("yo-yo", "A toy")];
        assert_eq!((pairs(&list), questions(&list)), (expected.to_vec(), vec![]), "{gap}");
    }
    assert_clean(
        "badger/wren/newt",
        &[
            "badger- digs a sett\nwren - a small bird\nnewt -lives in ponds",
            "1. badger    digs a sett\n2. wren      a small bird\n3. newt      lives in ponds",
            "Word      Meaning\nbadger    digs a sett\nwren      a small bird\nnewt      lives in ponds",
        ],
    );
}

#[test]
fn a_dictionarys_remarks_and_a_chat_assistants_bold_are_dropped() {
    assert_clean(
        "badger/pounce/timid",
        &[
            "badger (noun) - digs a sett\npounce (verb) - to leap on\ntimid (adj.) - shy",
            "badger (n)\npounce (n, v)\ntimid",
            "badger (n.) digs, at night\npounce (v.) to leap on\ntimid (adj.) shy, or fearful",
            "badger n. digs a sett\npounce v. to leap on\ntimid adj. shy, or fearful",
            "badger [n] digs a sett\npounce [v] to leap on\ntimid [adj] shy",
            "badger n.: digs a sett\npounce v.: to leap on\ntimid adj.: shy",
            "badger /ˈbædʒə/ - digs a sett\npounce /paʊns/ - to leap on\ntimid [ˈtɪmɪd] - shy",
            "\"badger (noun)\",\"Digs a sett\"\n\"pounce (verb)\",\"To leap on\"\n\"timid\",\"Very shy\"",
            "badger\tnoun\tDigs a sett\npounce\tverb\tTo leap on\ntimid\tadjective\tVery shy",
            "1. **badger** - Digs a sett\n2. **pounce** - To leap on\n3. **timid** - Shy",
            "- **badger:** Digs a sett\n- **pounce:** To leap on\n- **timid:** Shy",
            "**badger** (noun): Digs a sett\n**pounce** (verb): To leap on\n**timid**: Shy",
        ],
    );
}

#[test]
fn ordinary_variety_raises_no_question() {
    for text in [
        "because\nWednesday\nfriend\nFebruary\npeople",
        "London\nriver\nParis\nbridge\nstreet\ntower",
        "well-known\nmother-in-law\nx-ray",
        "ice cream\npolar bear\nfire engine",
        "Break the ice\nA piece of cake\nOnce in a blue moon\nSpill the beans",
        "cat\n\ndog\n\nowl\n\nhen",
        "cat\ndog\n\nowl\nhen",
        "cat = gato\ndog = perro\nowl = búho",
        "cat\tPet\ndog\tPet\nhamster\tPet\ncow\tFarm",
        "cat: The ____ sat on the mat\ndate: We set a ____\nname: What you are called",
        "Cat: A pet\nDog:\nOwl: A bird\nHen: Lays eggs",
        "Waterloo,1815\nHastings,1066\nAgincourt,1415",
        "Apollo 13\nCatch 22\nJaws\nAlien",
    ] {
        let list = read(text);
        let lines = text.lines().filter(|it| !it.is_empty()).count();
        assert_eq!((list.entries.len(), questions(&list)), (lines, vec![]), "{text:?}");
    }
}
