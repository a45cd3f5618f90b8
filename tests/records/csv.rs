use hangman::game::{Language, Move, Round, Rules, Secret};
use hangman::records::csv;
use hangman::records::players::{Profile, Roster};
use hangman::records::record::{LATEST_TIME, Record};

use super::{LOST, WON, record};

#[test]
fn each_round_is_a_row_under_a_header() {
    let last =
        Record { time: LATEST_TIME, clue: r#"Says "hi", é"#.into(), ..record("b", "x", LOST) };
    let table = csv::export(&[record("a", "x", "?ZC(CAT)"), last], &Roster::default(), "Guest");
    let lines = [
        "\u{feff}date,finished_utc,player,mode,source,rules,language,word,clue,guesses,clue_used,result,misses,score",
        r#"2026-03-01,2026-03-01T12:00:00Z,"Guest",solo,"Animals",classic,en,"cat","Purrs","?ZC(CAT)",yes,won,1,128"#,
        r#"2026-03-01,9999-12-31T23:59:59Z,"Guest",solo,"Animals",classic,en,"cat","Says ""hi"", é","!",no,lost,0,-40"#,
    ];
    assert_eq!(table, lines.join("\r\n") + "\r\n");
}

#[test]
fn a_formula_stays_text_in_every_column_that_a_player_can_fill() {
    for formula in ["=1+A1", "+A1", "-A1", "@SUM(A1)", " \t=A1"] {
        let secret = Secret::new(formula, Language::English).unwrap();
        let round = Round::replay(secret, Rules::Classic, [Move::GiveUp]).unwrap();
        let (source, clue) = (formula.to_owned(), formula.to_owned());
        let rounds = [Record { source, clue, round, ..record("id", "ada", WON) }];
        let roster = Roster(vec![Profile { id: "ada".into(), name: formula.into(), named_at: 0 }]);
        let table = csv::export(&rounds, &roster, "Guest");
        let cells: Vec<_> = table.split(',').filter(|it| it.contains(formula.trim())).collect();
        assert_eq!(cells.len(), 4);
        assert!(cells.iter().all(|cell| cell.starts_with("\"'")), "{table}");
    }
}
