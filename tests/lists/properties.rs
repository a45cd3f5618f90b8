//! What holds for any text, tried on seeded random ones.

use hangman::game::{Language, Secret};
use hangman::lists::import::{
    self, Choices, Columns, ListError, Reader, RowBreak, Separator, Source, write,
};
use hangman::words::entry::Entry;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{entry, read, read_with};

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
];

fn random_text(rng: &mut Xoshiro256PlusPlus, most_pieces: usize) -> String {
    (0..rng.random_range(0..=most_pieces)).map(|_| *PIECES.choose(rng).unwrap()).collect()
}

/// Random text that is already tidy, as titles and clues are.
fn random_line(rng: &mut Xoshiro256PlusPlus, most_pieces: usize) -> String {
    let text = random_text(rng, most_pieces).replace(['’', '\u{301}', '\u{feff}', '\0'], "");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn writing_adds_only_what_reading_or_a_spreadsheet_needs() {
    let entries = [entry("'tis", ""), entry("Go, go", "Hurry, now"), entry("-ing", "=1+1")];
    assert_eq!(
        write(Some("Odd"), None, &entries),
        "# Odd\n'tis\n\"Go, go\"\tHurry, now\n'-ing\t'=1+1\n"
    );
    assert_eq!(write(None, None, &[entry("word", "clue")]), "Word\tClue\n\"word\"\tclue\n");
    let spanish = write(Some("Mar"), Some(Language::Spanish), &[entry("ola", "")]);
    assert_eq!(spanish, "# Mar\n# Language: es\nola\n");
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
        let language = Language::ALL.choose(&mut rng).copied().filter(|_| rng.random());
        let text = write(title.as_deref(), language, &entries);
        let list = read(&text);
        assert_eq!(list.doubts, [], "{text:?}");
        assert_eq!(
            (list.title, list.language, list.entries),
            (title, language, entries),
            "{text:?}"
        );
        for cell in text.split(['\t', '\n']) {
            let content = cell.strip_prefix('"').unwrap_or(cell);
            assert!(!content.starts_with(['=', '+', '-', '@']), "{text:?}");
        }
    }
}

#[test]
fn random_text_reads_the_same_in_slices_under_any_choices() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..10_000 {
        let (text, choices) = (random_text(&mut rng, 40), random_choices(&mut rng));
        let language = *Language::ALL.choose(&mut rng).unwrap();
        let in_slices = Source::new(&text).and_then(|source| {
            let mut reader = Reader::new(&source, language, &choices);
            while reader.read(1) {}
            reader.finish()
        });
        assert_eq!(in_slices, import::read(&text, language, &choices), "{text:?}");
    }
}

fn random_choices(rng: &mut Xoshiro256PlusPlus) -> Choices {
    let row_breaks = [RowBreak::Sign(';'), RowBreak::Number, RowBreak::TwoLines];
    let own = Separator::Text(random_text(rng, 2));
    let separators =
        [Separator::Sign('-'), Separator::Sign(','), Separator::Gap, Separator::Prose, own];
    let [first, second] = [(); 2].map(|()| *[0, 1, 2, usize::MAX].choose(rng).unwrap());
    let columns = [
        Columns::Single { word: first, clue: Some(second) },
        Columns::Pairs { first, every: second },
        Columns::EveryCell,
    ];
    Choices {
        row_break: row_breaks.choose(rng).copied().filter(|_| rng.random_bool(0.3)),
        separator: separators.choose(rng).cloned().filter(|_| rng.random_bool(0.3)),
        columns: columns.choose(rng).copied().filter(|_| rng.random_bool(0.3)),
        drops_markup: rng.random::<bool>().then(|| rng.random()),
        ..Choices::default()
    }
}

#[test]
fn a_no_changes_no_entry_and_either_answer_ends_the_question() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut asked = 0;
    for _ in 0..5_000 {
        let text = random_text(&mut rng, 30);
        let Ok(list) = import::parse(&text, Language::English) else { continue };
        for doubt in &list.doubts {
            asked += 1;
            assert!(!read_with(&text, &doubt.yes).doubts.contains(doubt), "{text:?}");
            let confirmed = read_with(&text, &doubt.no);
            assert!(!confirmed.doubts.contains(doubt), "{text:?}");
            // A tick goes for every row with the same text.
            if doubt.no.ticks.is_empty() {
                assert_eq!(confirmed.entries, list.entries, "{text:?}");
            }
        }
    }
    assert!(asked > 500);
}

#[test]
fn random_entries_come_through_json_and_kvtml_and_no_cut_makes_either_panic() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let as_typed = Choices {
        drops_markers: Some(false),
        drops_remarks: Some(false),
        drops_markup: Some(false),
        ..Choices::default()
    };
    for _ in 0..3_000 {
        let expected = [entry(
            &format!("{}x", random_line(&mut rng, 3).replace(['я', 'ß', '🐈'], "")),
            &random_line(&mut rng, 3),
        )];
        let (word, clue) = (expected[0].secret.text(), &expected[0].clue);
        let json = serde_json::json!([{ "hint": clue, "word": word }]).to_string();
        let [word, clue] = [word, clue].map(quick_xml::escape::partial_escape);
        for text in [json, format!("<kvtml><e><o>{word}</o><t>{clue}</t></e></kvtml>")] {
            assert_eq!(read_with(&text, &as_typed).entries, expected, "{text:?}");
            let cut: String =
                text.chars().take(rng.random_range(7..text.chars().count())).collect();
            let refusal = import::parse(&cut, Language::English);
            assert_eq!(refusal, Err(ListError::Damaged { line: 1 }), "{cut:?}");
        }
    }
}
