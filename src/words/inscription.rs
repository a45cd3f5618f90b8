//! How a secret is written on the board: in cells, or whole where cells would hide its shape.

use crate::game::spelling::{is_mark, spell_out};
use crate::game::unicode::is_numeric;
use crate::game::{Language, Outcome, Round};

/// What shows in each cell: its letter with any marks that ride on it, or nothing while it is hidden.
pub fn in_cells(round: &Round) -> Vec<String> {
    let secret = round.secret();
    let mut cells = secret.cells().iter().map(|&cell| round.visible(cell));
    let mut shown: Vec<String> = Vec::new();
    for character in secret.text().chars() {
        let places = spell_out(character.encode_utf8(&mut [0; 4]), secret.language()).len();
        shown.extend(cells.by_ref().take(places).map(String::from_iter));
        if let Some(letter) = shown.last_mut().filter(|it| is_mark(character) && !it.is_empty()) {
            letter.push(character);
        }
    }
    shown
}

/// The finished word, in a script whose letters join.
pub fn joined(round: &Round) -> Option<&str> {
    let secret = round.secret();
    (round.outcome() != Outcome::Playing && secret.language().joins_letters())
        .then(|| secret.text())
}

/// For one word's cells. Laid out from right to left, they would turn 2026 into 6202.
pub fn keep_numbers_in_order<T>(
    cells: &mut [T],
    language: Language,
    shown: fn(&T) -> Option<char>,
) {
    if language.direction() == "rtl" {
        let is_digit = |cell: &T| shown(cell).is_some_and(is_numeric);
        let is_in_number =
            |cell: &T| is_digit(cell) || matches!(shown(cell), Some('.' | ',' | ':' | '/'));
        for run in cells.split_mut(|cell| !is_in_number(cell)) {
            if let (Some(first), Some(last)) =
                (run.iter().position(is_digit), run.iter().rposition(is_digit))
            {
                run[first..=last].reverse();
            }
        }
    }
}
