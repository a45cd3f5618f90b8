//! The parts of a reading that the user has chosen, and their changes to single rows.

use std::collections::BTreeMap;
use std::mem::take;

use serde::{Deserialize, Serialize};

use super::reading::{Columns, RowBreak, Separator};

/// What the user has settled. The reader proposes the rest, and asks about nothing that is here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub row_break: Option<RowBreak>,
    pub separator: Option<Separator>,
    pub columns: Option<Columns>,
    pub drops_markers: Option<bool>,
    pub drops_remarks: Option<bool>,
    pub drops_markup: Option<bool>,
    /// Whether a row is in. Rows go by their text, so that typing above one does not move its tick.
    pub ticks: BTreeMap<String, bool>,
    /// Cells that were retyped in the preview, by column and row. They follow a swap.
    pub cells: BTreeMap<String, String>,
}

impl Choices {
    /// These choices, overruled by any that `newer` makes.
    pub fn and(mut self, newer: Self) -> Self {
        self.ticks.extend(newer.ticks);
        self.cells.extend(newer.cells);
        Self {
            row_break: newer.row_break.or(self.row_break),
            separator: newer.separator.or(self.separator),
            columns: newer.columns.or(self.columns),
            drops_markers: newer.drops_markers.or(self.drops_markers),
            drops_remarks: newer.drops_remarks.or(self.drops_remarks),
            drops_markup: newer.drops_markup.or(self.drops_markup),
            ..self
        }
    }

    /// Columns that were chosen before mean nothing once the cells change.
    pub fn split_at(&mut self, separator: Separator) {
        (self.separator, self.columns) = (Some(separator), None);
    }

    pub fn end_rows_at(&mut self, row_break: RowBreak) {
        (self.row_break, self.separator, self.columns) = (Some(row_break), None, None);
    }

    /// Leaves the reading to the reader again. Ticks and retyped clues are work, and stay.
    pub fn reset_reading(&mut self) {
        *self =
            Self { ticks: take(&mut self.ticks), cells: take(&mut self.cells), ..Self::default() };
    }

    pub fn of_row_break(row_break: RowBreak) -> Self {
        Self { row_break: Some(row_break), ..Self::default() }
    }

    pub fn of_separator(separator: Separator) -> Self {
        Self { separator: Some(separator), ..Self::default() }
    }

    pub fn of_columns(columns: Columns) -> Self {
        Self { columns: Some(columns), ..Self::default() }
    }

    pub fn of_markers(are_dropped: bool) -> Self {
        Self { drops_markers: Some(are_dropped), ..Self::default() }
    }

    pub fn of_remarks(are_dropped: bool) -> Self {
        Self { drops_remarks: Some(are_dropped), ..Self::default() }
    }

    pub fn of_markup(is_dropped: bool) -> Self {
        Self { drops_markup: Some(is_dropped), ..Self::default() }
    }

    pub fn of_ticks(rows: &[String], is_in: bool) -> Self {
        Self { ticks: rows.iter().map(|row| (row.clone(), is_in)).collect(), ..Self::default() }
    }

    /// Retypes the clue of the row with this text.
    pub fn of_clue(row: &str, columns: Columns, clue: &str) -> Self {
        let column = if let Columns::Single { clue, .. } = columns { clue } else { None };
        Self { cells: [(cell_key(row, column), clue.to_owned())].into(), ..Self::default() }
    }

    /// What the row's word and clue were retyped as.
    pub(super) fn retyped(&self, row: &str, columns: Columns) -> [Option<&String>; 2] {
        let cell = |column| self.cells.get(&cell_key(row, column));
        match columns {
            _ if self.cells.is_empty() => [None, None],
            Columns::Single { word, clue } => [cell(Some(word)), cell(clue)],
            Columns::EveryCell | Columns::Pairs { .. } => [None, cell(None)],
        }
    }

    /// Whether choices made for one text still apply to the next. They outlast an edit, but would
    /// misread another list that is pasted over this one.
    pub fn outlast(before: &str, after: &str) -> bool {
        let is_same = |(a, b): &(u8, u8)| a == b;
        let start = before.bytes().zip(after.bytes()).take_while(is_same).count();
        let end = before.bytes().rev().zip(after.bytes().rev()).take_while(is_same).count();
        (start + end) * 2 > before.len().min(after.len())
    }
}

fn cell_key(row: &str, column: Option<usize>) -> String {
    format!("{}\t{row}", column.map(|it| it.to_string()).unwrap_or_default())
}
