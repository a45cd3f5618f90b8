//! What holds for any text, tried on seeded random ones.

use hangman::game::Language;
use hangman::lists::download::text_of;
use hangman::lists::entry::ListEntry;
use hangman::lists::import::{self, Cut, Layout, ListError, Reading, Source};
use hangman::lists::list::List;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{asks, parse};

/// Everything that means something to the reader, for building random text.
const PIECES: &[&str] = &[
    "cat",
    "dog",
    "Word",
    "clue",
    "a",
    "i",
    "É",
    "ß",
    "я",
    "🐈",
    "1",
    "2",
    "000",
    "30",
    " ",
    " ",
    "\t",
    "\n",
    "\r\n",
    "\r",
    ",",
    ", ",
    ";",
    ":",
    "|",
    "=",
    "-",
    " - ",
    "—",
    "+",
    "@",
    "#",
    "# ",
    "\"",
    "\"",
    "'",
    "’",
    ".",
    ". ",
    "(",
    ")",
    "•",
    "*",
    "_",
    "```",
    "sep=",
    "\u{a0}",
    "\u{301}",
    "\u{feff}",
    "\u{2028}",
    "\0",
    "[",
    "]",
    "{",
    "}",
    "<b>",
    "&amp;",
    "**",
    "/",
    "  ",
    "(n)",
    "Week 1",
    "Name: __",
    "#html:true\n",
    "#deck column:1\n",
    "Word\tClue\n",
    "{{c1::",
    "}}",
    " / ",
    "...",
    "→",
];

fn random_text(rng: &mut Xoshiro256PlusPlus, most_pieces: usize) -> String {
    (0..rng.random_range(0..=most_pieces)).map(|_| *PIECES.choose(rng).unwrap()).collect()
}

/// Random text that is already tidy, as titles and clues are.
fn random_line(rng: &mut Xoshiro256PlusPlus, most_pieces: usize) -> String {
    let text = random_text(rng, most_pieces).replace(['’', '\u{301}', '\u{feff}', '\0'], "");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn list_of(name: &str, pairs: &[(&str, &str)]) -> List {
    List { name: name.into(), ..List::default() }
        .with(pairs.iter().map(|(word, clue)| ListEntry::new(word, clue)))
}

#[test]
fn a_download_has_only_what_reading_or_a_spreadsheet_needs() {
    let odd = list_of("Odd", &[("'tis", ""), ("go", "Hurry, now, or else"), ("-ing", "=1+1")]);
    assert_eq!(
        text_of(&odd),
        "# Odd\n# Language: en\n'tis\ngo\tHurry, now, or else\n'-ing\t'=1+1\n"
    );
    assert_eq!(
        text_of(&list_of("", &[("a (n)", "b")])),
        "# Language: en\nWord\tClue\n\"a (n)\"\tb\n"
    );
}

#[test]
fn random_lists_download_and_read_back_the_same_and_hold_no_formula() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..2_000 {
        let mut list = List {
            language: *[Language::English, Language::Spanish].choose(&mut rng).unwrap(),
            ..list_of("Pets", &[])
        };
        for _ in 0..rng.random_range(1..8) {
            let others = Vec::from_iter(rng.random_bool(0.05).then(|| "-other".to_owned()));
            let clue_language = rng.random_bool(0.05).then_some(Language::French);
            list.push(ListEntry {
                id: 0,
                word: random_text(&mut rng, 4),
                others,
                clue: random_line(&mut rng, 3),
                clue_language,
            });
        }
        let (text, played) = (text_of(&list), list.as_played());
        let read = parse(&text, list.language).unwrap();
        assert_eq!(
            (Source::of_lines(&text).language, asks(&read)),
            (Some(list.language), false),
            "{text:?}"
        );
        assert_eq!(
            read.entries,
            Vec::from_iter(played.entries.into_iter().map(|it| ListEntry { id: 0, ..it })),
            "{text:?}"
        );
        assert_eq!(read.title.as_deref(), Some("Pets"), "{text:?}");
        for cell in text.split(['\t', '\n']) {
            let content = cell.strip_prefix('"').unwrap_or(cell);
            assert!(!content.starts_with(['=', '+', '-', '@']), "{text:?}");
        }
    }
}

#[test]
fn random_text_gives_only_playable_entries_under_any_reading_and_an_answer_ends_the_question() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut asked = 0;
    for _ in 0..2_000 {
        let (text, language) =
            (random_text(&mut rng, 40), *Language::ALL.choose(&mut rng).unwrap());
        let (source, stray) = (Source::of_lines(&text), random_reading(&mut rng));
        let read = |reading| import::read_unaided(&source, language, reading).unwrap();
        let proposed = read(None);
        asked += usize::from(asks(&proposed));
        for (place, reading) in proposed.doubt().map(|it| &it.reading).chain([&stray]).enumerate() {
            let answered = read(Some(reading));
            assert!(
                !asks(&answered) && answered.entries.iter().all(|it| it.playable(language).is_ok()),
                "{text:?}"
            );
            assert!(
                place > 0 || !asks(&proposed) || answered.entries == proposed.entries,
                "{text:?}"
            );
        }
    }
    assert!(asked > 50);
}

/// Such as a draft may hold for text that has since been changed.
fn random_reading(rng: &mut Xoshiro256PlusPlus) -> Reading {
    let cuts = [
        Cut::Sign(random_text(rng, 2)),
        Cut::Delimiter(','),
        Cut::Dash,
        Cut::Gap,
        Cut::Remark,
        Cut::Numbers,
        Cut::Spaces,
    ];
    let [word, other] = [(); 2].map(|()| *[0, 1, 2, 99].choose(rng).unwrap());
    let layouts = [
        Layout::Columns { word, clue: Some(other) },
        Layout::ListInEachLine { words: Some(word) },
        Layout::Pairs,
        Layout::Answers,
        Layout::EntryInEachCell,
        Layout::TwoLines,
    ];
    Reading {
        cut: cuts.choose(rng).unwrap().clone(),
        has_header: rng.random(),
        layout: *layouts.choose(rng).unwrap(),
    }
}

#[test]
fn json_or_kvtml_that_is_cut_short_anywhere_is_refused() {
    for text in [
        r#"[{"hint": "It \"purrs\"", "word": "cät"}]"#,
        "<kvtml><e><o>cät</o><t>It &amp; I</t></e></kvtml>",
    ] {
        assert_eq!(parse(text, Language::English).unwrap().entries[0].word, "cät");
        for length in 7..text.chars().count() {
            let cut: String = text.chars().take(length).collect();
            assert_eq!(
                parse(&cut, Language::English),
                Err(ListError::Damaged { line: 1 }),
                "{cut:?}"
            );
        }
    }
}
