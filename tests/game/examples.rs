//! Runs `fixtures/rounds.txt`.

use hangman::game::{Guess, Rules};

use super::{round, word};

#[test]
fn every_worked_example_holds() {
    let lines = include_str!("../fixtures/rounds.txt").lines();
    let examples: Vec<_> = lines.filter(|it| !it.is_empty() && !it.starts_with('#')).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let cells: Vec<_> = example.split('|').map(str::trim).collect();
        let mut round = round(cells[1], Rules::from_id(cells[0]).unwrap());
        for input in cells[2].split_terminator(", ") {
            let guess = match input.strip_prefix('"') {
                Some(quoted) => word(quoted.trim_end_matches('"')),
                None => Guess::Letter(input.parse().unwrap()),
            };
            // A refusal is part of the example.
            round.guess(&guess).ok();
        }
        let (left, score) = (round.misses_left().to_string(), round.score().to_string());
        let actual = [round.pattern(), left, score, format!("{:?}", round.outcome())];
        assert_eq!(actual, cells[3..], "{example}");
    }
}
