use hangman::game::{Language, Move, Round, Rules, Secret};
use hangman::records::backup::csv;
use hangman::records::players::Profile;
use hangman::records::players::roster::Roster;
use hangman::records::record::Record;
use hangman::records::record::details::Detail;
use hangman::records::storage::dates::LATEST_TIME;

use super::{LOST, WON, record};

fn export(rounds: &[Record], roster: &Roster) -> String {
    String::from_utf8(csv::export(rounds, roster, "Guest")).unwrap()
}

#[test]
fn each_round_is_a_row_under_a_header() {
    let (source, clue) = (String::new(), r#"Says "hi", é"#.to_owned());
    let last = Record { time: LATEST_TIME, source, clue, ..record("b", "x", LOST) };
    let rounds = [record("a", "x", "?ZC(CAT)"), last.with(Detail::Pack, "pirates")];
    let lines = [
        r#""date","finished_utc","player","mode","source","rules","language","word","clue","guesses","clue_used","result","misses","score""#,
        r#""2026-03-01","2026-03-01T12:00:00Z","Guest","solo","Animals","classic","en","cat","Purrs","?ZC(CAT)","yes","won","1","128""#,
        r#""2026-03-01","9999-12-31T23:59:59Z","Guest","solo","Pirates","classic","en","cat","Says ""hi"", é","!","no","lost","0","-40""#,
    ];
    assert_eq!(export(&rounds, &Roster::default()), format!("\u{feff}{}\r\n", lines.join("\r\n")));
}

#[test]
fn a_formula_stays_text_in_every_column_that_a_player_can_fill() {
    for formula in ["=1+A1", "+A1", "-A1", "@SUM(A1)", " \t=A1"] {
        let secret = Secret::new(formula, Language::English).unwrap();
        let round = Round::replay(secret, Rules::Classic, [Move::GiveUp]).unwrap();
        let (source, clue) = (formula.to_owned(), formula.to_owned());
        let rounds = [Record { source, clue, round, ..record("id", "ada", WON) }];
        let roster =
            Roster::from_iter([Profile { id: "ada".into(), name: formula.into(), named_at: 0 }]);
        let table = export(&rounds, &roster);
        let cells: Vec<_> = table.split(',').filter(|it| it.contains(formula.trim())).collect();
        assert_eq!(cells.len(), 4);
        assert!(cells.iter().all(|cell| cell.starts_with("\"'")), "{table}");
    }
}
