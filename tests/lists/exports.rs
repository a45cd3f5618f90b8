//! What programs write: spreadsheets, flash cards, JSON and KVTML.

use hangman::game::Language;

use super::{asks, assert_clean, pairs, read, source};

const WITH_CLUES: [(&str, &str); 3] =
    [("badger", "Digs a sett"), ("sea lion", "Barks & swims"), ("wren", "A small bird")];

#[track_caller]
fn assert_have_the_clues(texts: &[&str]) {
    for text in texts {
        let list = read(text);
        assert_eq!((pairs(&list), asks(&list)), (WITH_CLUES.to_vec(), false), "{text}");
    }
}

#[test]
fn a_header_says_which_columns_count() {
    assert_clean(
        "badger/wren/plum",
        &[
            "Category,Word\nAnimals,badger\nAnimals,wren\nFruit,plum",
            "category;word;level\nAnimals;badger;1\nBirds;wren;2\nFruit;plum;1",
            "Week\tSpelling word\nWeek 1\tbadger\nWeek 1\twren\nWeek 2\tplum",
            "word,count\nbadger,12\nwren,9\nplum,4",
            "Word,Part of speech\nbadger,noun\nwren,noun\nplum,noun",
            "Kind,Word\nAnimals,badger\nBirds,wren\nFruit,plum",
            "Topic,Name\nAnimals,badger\nBirds,wren\nFruit,plum",
            "No,Word,No,Word\n1,badger,3,plum\n2,wren,,",
            "Word,Clue,Word,Clue\nbadger,,plum,A fruit\nwren,A bird,,",
            "Word,Clue\nbadger,Digs\n\nWord,Clue\nwren,Sings\nplum,Ripens",
        ],
    );
    assert_have_the_clues(&[
        "ID,Theme,Hint,Word\n7,Land,Digs a sett,badger\n8,Sea,Barks & swims,sea lion\n9,Air,A small bird,wren",
        "\"Word,Clue\"\n\"badger,Digs a sett\"\n\"sea lion,Barks & swims\"\n\"wren,A small bird\"",
    ]);
}

#[test]
fn without_a_header_codes_and_parts_of_speech_are_neither_words_nor_clues() {
    assert_have_the_clues(&[
        "w1,badger,Digs a sett\nw2,sea lion,Barks & swims\nw3,wren,A small bird",
        "badger;n;Digs a sett;3\nsea lion;n;Barks & swims;1\nwren;n;A small bird;2",
    ]);
}

#[test]
fn quizlet_and_anki_exports_are_read() {
    assert_have_the_clues(&[
        "badger,Digs a sett;sea lion,Barks & swims;wren,A small bird;",
        "badger\tDigs a sett;sea lion\tBarks & swims;wren\tA small bird",
        "badger - Digs a sett; sea lion - Barks & swims; wren - A small bird",
        "badger##Digs a sett\n\nsea lion##Barks & swims\n\nwren##A small bird\n\n",
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n\
         aB]x\tBasic\tZoo\t<b>badger</b>[sound:b.mp3]\tDigs<br>a sett\tland\n\
         \"#q\"\tBasic\tZoo\tsea&nbsp;lion\tBarks &amp; swims\t\n\
         zz\tBasic\tZoo\t\"<span class=\"\"a\"\">wren</span>\"\t<div>A small</div><div>bird</div>\tair",
        "#separator:Semicolon\n#columns:Back;Front\nDigs a sett;badger\nBarks & swims;sea lion\nA small bird;wren",
    ]);
    assert_eq!(read("#separator:tab\n#html:false\nbadger\tDigs").title, None);
}

#[test]
fn json_is_read_in_its_usual_shapes() {
    assert_clean(
        "badger/wren/plum",
        &[
            r#"["badger", "wren", "plum"]"#,
            "\u{feff}```json\n[\n  \"badger\",\n  \"wren\",\n  \"plum\"\n]\n```\n",
            r#"{"description": "Some words", "themes": ["a", "b"], "words": ["badger", "wren", "plum"]}"#,
            r#"{"description": "Some nouns", "nouns": ["badger", "wren", "plum"]}"#,
            "// Exported on Monday\n[\"badger\", \"wren\", \"plum\"]",
            "const WORDS = [\n  \"badger\",\n  \"wren\",\n  \"plum\"\n];",
            r#"{"woods": ["badger", "wren"], "fruit": ["plum"]}"#,
            r#"{"woods": ["badger"], "items": ["wren"], "fruit": ["plum"]}"#,
            r#"{"easy": {"woods": ["badger", "wren"]}, "hard": {"fruit": ["plum"]}}"#,
            r#"[{"category": "Woods", "words": ["badger", "wren"]}, {"category": "Fruit", "words": ["plum"]}]"#,
            r#"{"1": "badger", "2": "wren", "3": "plum"}"#,
            r#"{"badger": 1, "wren": 1, "plum": 1}"#,
            r#"[{"id": 1, "name": "badger"}, {"id": 2, "name": "wren"}, {"id": 3, "name": "plum"}]"#,
            r#"{"Woods": [{"word": "badger"}, {"word": "wren"}], "Fruit": [{"word": "plum"}]}"#,
        ],
    );
    assert_have_the_clues(&[
        r#"{"badger": "Digs a sett", "sea lion": "Barks \u0026 swims", "wren": "A small bird"}"#,
        r#"[["badger", "Digs a sett"], ["sea lion", "Barks & swims"], ["wren", "A small bird"]]"#,
        r#"[{"badger": "Digs a sett"}, {"sea lion": "Barks & swims"}, {"wren": "A small bird"}]"#,
        r#"{"Land": {"badger": "Digs a sett"}, "Else": {"sea lion": "Barks & swims", "wren": "A small bird"}}"#,
        r#"{"badger": {"hint": "Digs a sett"}, "sea lion": {"hint": "Barks & swims"}, "wren": {"hint": "A small bird"}}"#,
        r#"{"data": [{"category": "Land", "hints": ["Digs a sett", "Striped"], "answer": "badger"},
            {"answer": "sea lion", "hints": ["Barks & swims"]}, {"answer": "wren", "hints": ["A small bird"]}]}"#,
        "{\"term\": \"badger\", \"definition\": \"Digs a sett\"}\n\
         {\"term\": \"sea lion\", \"definition\": \"Barks & swims\"}\n\
         {\"term\": \"wren\", \"definition\": \"A small bird\"}\n",
    ]);
    let list = source("", r#"{"title": "Mar", "language": "es", "words": ["ola"]}"#).unwrap();
    assert_eq!((list.title.as_deref(), list.language), (Some("Mar"), Some(Language::Spanish)));
}

#[test]
fn both_versions_of_kvtml_are_read() {
    let second = r#"<?xml version="1.0" encoding="UTF-8"?>
        <!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "http://edu.kde.org/kvtml/kvtml2.dtd">
        <kvtml version="2.0">
          <information><title>Wildlife</title><comment>Not a hint</comment></information>
          <identifiers><identifier id="0"><locale>en_GB</locale></identifier></identifiers>
          <entries>
            <entry id="0"><translation id="0">
              <text>badger</text><comment>Digs a sett</comment>
              <conjugation><singular><text>badgers</text></singular></conjugation>
            </translation></entry>
            <entry id="1"><translation id="0"><text>sea lion</text><comment>Barks &amp; swims</comment></translation></entry>
            <entry id="2">
              <translation id="0"><text><![CDATA[wren]]></text></translation>
              <translation id="1"><text>A small bird</text></translation>
            </entry>
          </entries>
          <lessons><container><name>One</name><entry id="0"/></container></lessons>
        </kvtml>"#;
    assert_have_the_clues(&[
        second,
        "<kvtml><e><o l=\"en\">badger</o><t>Digs a sett</t></e>\
         <e><o>sea lion</o><t>Barks &#38; swims</t></e><e><o>wren</o><t>A small bird</t></e></kvtml>",
    ]);
    let list = source("", second).unwrap();
    assert_eq!((list.title.as_deref(), list.language), (Some("Wildlife"), Some(Language::English)));
}
