//! A round's moves as text.

use crate::game::{Move, Outcome, Round, Rules, Secret, Slip};

/// The moves that are written as one sign. A letter is its key, and a word is in brackets.
const SIGNS: [(char, Move); 5] = [
    ('?', Move::Clue),
    ('!', Move::GiveUp),
    ('1', Move::Slip(Slip::NonLetters)),
    ('2', Move::Slip(Slip::WrongLength)),
    ('3', Move::Slip(Slip::ContradictsBoard)),
];

pub fn encode(round: &Round) -> String {
    let mut text = String::new();
    for played in round.moves() {
        match played {
            Move::Letter(key) => text.push(*key),
            Move::Word(keys) => text.extend(["(", keys, ")"]),
            _ => text.extend(SIGNS.iter().find(|(_, it)| it == played).map(|(sign, _)| *sign)),
        }
    }
    text
}

pub fn decode(text: &str) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    let mut rest = text.chars();
    while let Some(character) = rest.next() {
        moves.push(if character == '(' {
            let (keys, after) = rest.as_str().split_once(')')?;
            rest = after.chars();
            Move::Word(keys.to_owned())
        } else {
            let signed = SIGNS.iter().find(|(sign, _)| *sign == character);
            signed.map_or(Move::Letter(character), |(_, played)| played.clone())
        });
    }
    Some(moves)
}

/// Someone else's round, from a link. It gives `None` unless the moves play it to its end.
pub fn finished_round(secret: Secret, rules: Rules, text: &str) -> Option<Round> {
    Round::replay(secret, rules, decode(text)?).filter(|round| round.outcome() != Outcome::Playing)
}
