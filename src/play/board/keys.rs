//! The letter keys, and how the arrow keys move among them.

use serde::Serialize;

use crate::game::{Language, Round};
use crate::text::labels;
use crate::words::key_rows::key_rows;

#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Keys {
    /// The code of the word's language.
    pub language: &'static str,
    pub direction: &'static str,
    pub columns: usize,
    pub rows: Vec<Vec<Key>>,
}

#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Key {
    pub letter: char,
    pub class: &'static str,
    /// What a screen reader calls it once it has been tried.
    pub imprint: Option<String>,
}

impl Keys {
    /// `language` serves while there is no round.
    pub(super) fn of(round: Option<&Round>, language: Language, in_typing_order: bool) -> Self {
        let language = round.map_or(language, |round| round.secret().language());
        let key = |letter: char| {
            let found = round.and_then(|round| round.key_found(letter));
            let class = match found {
                None => "key",
                Some(true) => "key found",
                Some(false) => "key missed",
            };
            Key { letter, class, imprint: found.map(|it| labels::tried(&letter.to_string(), it)) }
        };
        let rows = key_rows(language, in_typing_order);
        Self {
            language: language.code(),
            direction: language.direction(),
            columns: rows.iter().map(Vec::len).max().unwrap_or(1),
            rows: rows.into_iter().map(|row| row.into_iter().map(key).collect()).collect(),
        }
    }

    pub fn find(&self, letter: char) -> Option<&Key> {
        self.rows.iter().flatten().find(|key| key.letter == letter)
    }

    /// Where a key such as `ArrowUp` or `Home` leads.
    pub fn neighbour(&self, from: char, pressed: &str) -> Option<char> {
        let (rows, is_from) = (&self.rows, |key: &Key| key.letter == from);
        let row = rows.iter().position(|keys| keys.iter().any(is_from))?;
        let column = rows[row].iter().position(is_from)?;
        let all: Vec<_> = rows.iter().flatten().collect();
        let index = all.iter().position(|key| is_from(key))?;
        let rows_on = |steps: usize| {
            let keys = &rows[(row + steps) % rows.len()];
            keys.get(column).or(keys.last())
        };
        let forward = if self.direction == "rtl" { "ArrowLeft" } else { "ArrowRight" };
        let key = match pressed {
            _ if pressed == forward => all[(index + 1) % all.len()],
            "ArrowLeft" | "ArrowRight" => all[(index + all.len() - 1) % all.len()],
            "ArrowDown" => rows_on(1)?,
            "ArrowUp" => rows_on(rows.len() - 1)?,
            "Home" => all.first()?,
            "End" => all.last()?,
            _ => return None,
        };
        Some(key.letter)
    }
}
