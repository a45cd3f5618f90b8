//! Lists with one entry on each line, or all of them on one.

use std::fs;
use std::path::PathBuf;

use hangman::game::Language;
use hangman::lists::import::SkipReason;
use hangman::words::entry::MAX_CLUE_CHARACTERS;

use super::{asks, assert_clean, assert_reads, pairs, read, reasons, words};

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
        assert!(!asks(&list), "{}", path.display());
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
    assert_reads("Up: Two,A film\ncat,A pet", &[("Up: Two", "A film"), ("cat", "A pet")]);
    assert_reads("R2D2: A droid\nApollo 13: Film", &[("R2D2", "A droid"), ("Apollo 13", "Film")]);
    assert_reads("Year of 2026: Now", &[("Year of 2026", "Now")]);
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
    assert_reads("cat, hen, dog and owl.", &[("cat", ""), ("hen", ""), ("dog", ""), ("owl", "")]);
    assert_reads("1. cat; 2. dog; 3. owl", &[("cat", ""), ("dog", ""), ("owl", "")]);
    assert_reads("lantern, Lights the way", &[("lantern", "Lights the way")]);
    assert_reads("owl: big, wise, awake", &[("owl", "big, wise, awake")]);
}

#[test]
fn the_word_word_can_be_an_entry() {
    assert_reads("word", &[("word", "")]);
    assert_clean("word/work/worm", &["word\nwork\nworm"]);
    assert_clean("apple/plum", &["word\napple\nplum", "Words\napple\nplum"]);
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
        assert_eq!(reasons(&list), [(1, SkipReason::Heading)]);
    }
}

#[test]
fn whatever_is_left_out_has_its_line_and_reason() {
    let list = read(
        "# Pets\r\n# Notes\r\nWord,Clue\r\n\r\ncat,\"Two\r\nlines\"\r\nCAT,Again\r\nкот,Russian\r\n\
         ,No word\r\ndog,Barks",
    );
    assert_eq!(pairs(&list), [("cat", "Two lines"), ("dog", "Barks")]);
    let expected = [
        (1, SkipReason::Heading),
        (2, SkipReason::Heading),
        (3, SkipReason::Header),
        (7, SkipReason::Duplicate),
        (8, SkipReason::Unplayable),
        (9, SkipReason::Unplayable),
    ];
    assert_eq!(reasons(&list), expected);
    assert_eq!((&*list.left_out[3].word, &*list.left_out[3].clue), ("CAT", "Again"));
}

#[test]
fn a_word_stays_when_its_clue_is_too_long_and_the_clue_is_played_shortened() {
    let list = read(&format!(
        "dog\t{}\ncat\t{}",
        "It barks, ".repeat(30),
        "é".repeat(MAX_CLUE_CHARACTERS)
    ));
    let [dog, cat] = [0, 1].map(|at| list.entries[at].playable(Language::English).unwrap().clue);
    assert_eq!(dog, "It barks, ".repeat(19) + "It…");
    assert_eq!(cat, list.entries[1].clue);
    assert!(list.entries[0].has_long_clue() && !list.entries[1].has_long_clue());
}

#[test]
fn what_is_written_around_a_word_is_no_part_of_it() {
    assert_clean(
        "badger/wren/newt",
        &[
            "badger †\nwren\nnewt*",
            "1. badger •\n2. wren\n3. newt ✓",
            "badger\"\nwren\n\"newt",
            "badger\",\"wren\",\"newt",
            "['badger', 'wren', 'newt']",
            "badger ________\nwren ________\nnewt ________",
            "badger /ˈbædʒə/ digs a sett\nwren /ren/ a small bird\nnewt /njuːt/ lives in ponds",
            "badger /ˈbædʒə/\nwren /ren/\nnewt /njuːt/",
            "<b>badger</b>\tDigs\n<i>wren</i>\tIt sings\nnewt\tIt swims",
            "badger (a digger)\nwren\nnewt (of ponds)",
        ],
    );
    assert_reads(
        "fish &amp; chips\tCaf&eacute; food\nsea&nbsp;lion\tIt barks",
        &[("fish & chips", "Café food"), ("sea lion", "It barks")],
    );
    assert_reads(
        "der Hund, -e\tdog\ndie Katze, -n\tcat",
        &[("der Hund", "dog"), ("die Katze", "cat")],
    );
    assert_reads("cat (a pet)\ndog", &[("cat", "a pet"), ("dog", "")]);
    assert_reads(
        "An {{c1::otter::beast}} eats {{c2::fish}}.\n{{c1::wren}}",
        &[("otter", "An otter eats fish."), ("wren", "")],
    );
}

#[test]
fn a_word_may_have_other_answers() {
    let list = read(
        "bike / bicycle\tIt has two wheels\n(to) run\tGo fast on foot\ncolour(s)\tRed and so on",
    );
    assert_eq!(
        (words(&list).as_str(), asks(&list)),
        ("bike+bicycle/run+to run/colour+colours", false)
    );
    assert_clean(
        "bike+cycle+bicycle/car",
        &["Word,Clue,Other answers\nbike,Two wheels,cycle / bicycle\ncar,Four wheels,"],
    );
}

#[test]
fn a_definition_of_two_lines_is_one_entry() {
    let expected = [
        ("otter", "an animal that lives in rivers, and eats fish"),
        ("wren", "a small bird"),
        ("newt", "it swims about"),
    ];
    for text in [
        "otter - an animal that lives in\nrivers, and eats fish\nwren - a small bird\nnewt - it swims about",
        "1. otter: an animal that lives in rivers, and\n   eats fish\n2. wren: a small bird\n3. newt: it swims about",
        "otter\tan animal that lives in rivers,\n\tand eats fish\nwren\ta small bird\nnewt\tit swims about",
        "otter\nan animal that lives in\nrivers, and eats fish\n\nwren\na small bird\n\nnewt\nit swims about",
    ] {
        assert_reads(text, &expected);
    }
    assert_reads(
        "cat: a pet\nice cream\ndog: it barks",
        &[("cat", "a pet"), ("ice cream", ""), ("dog", "it barks")],
    );
}

#[test]
fn a_clue_is_not_mistaken_for_its_missing_word() {
    assert_reads("cat\tPet\n\tNo word\ndog\tPet", &[("cat", "Pet"), ("dog", "Pet")]);
    assert_reads("1,cat,Pet\n2,,No word\n3,dog,Pet", &[("cat", "Pet"), ("dog", "Pet")]);
    assert_reads("cat\tPet\n1984\tA novel\ndog\tPet", &[("cat", "Pet"), ("dog", "Pet")]);
}

#[test]
fn clues_may_come_before_their_words() {
    let text: String = CLEAN.map(|(word, clue)| format!("{clue}\t{word}\n")).concat();
    assert_reads(&text, &CLEAN);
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
        assert_eq!((pairs(&list), asks(&list)), (expected.to_vec(), false), "{gap}");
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
        "Break a leg\nEasy come, easy go\nTime flies",
        "English\nMaths\nScience",
        "French\nGerman\nSpanish",
        "February\nbecause\nfriend",
        "it\nin\nis\nno",
        "Great White Shark\nGiant Sea Turtle\nBlue Whale",
        "AC/DC\nAbba\nQueen\nBlur",
        "Break the ice\tStart talking\nSpill the beans\tTell secrets",
        "Apollo 13\nCatch 22\nJaws\nAlien",
    ] {
        let list = read(text);
        let lines = text.lines().filter(|it| !it.is_empty()).count();
        assert_eq!((list.entries.len(), asks(&list)), (lines, false), "{text:?}");
    }
}
