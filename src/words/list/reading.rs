//! How a list's text is taken apart, the parts of that which the user has chosen, and the
//! questions that lead to a choice.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::spelling::tidy_up_to;

const MAX_EXAMPLE_CHARACTERS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub row_break: RowBreak,
    pub separator: Separator,
    pub columns: Columns,
    /// Numbers and bullets.
    pub drops_markers: bool,
    /// Whatever a word has in brackets.
    pub drops_remarks: bool,
    pub drops_markup: bool,
}

/// What ends a row, besides the end of a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RowBreak {
    #[default]
    Line,
    Sign(char),
    /// The next number, in numbered columns that stand side by side.
    Number,
    /// Every second line is the clue for the one above.
    TwoLines,
}

/// What parts a row's cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Separator {
    #[default]
    Nothing,
    /// Whichever sign is likeliest in each row, with a leaning to the list's usual one.
    Likeliest(Option<char>),
    /// This sign and no other. `-` stands for every kind of dash.
    Sign(char),
    /// A tab, or two or more spaces.
    Gap,
    Space,
    /// `cat, dog and owl.`
    Prose,
    Text(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Columns {
    /// Counted from 0.
    Single {
        word: usize,
        clue: Option<usize>,
    },
    EveryCell,
    /// Several columns of words, `every` so many apart, each with its clues beside it.
    Pairs {
        first: usize,
        every: usize,
    },
}

impl Default for Columns {
    fn default() -> Self {
        Self::Single { word: 0, clue: Some(1) }
    }
}

impl Columns {
    pub fn swapped(self) -> Option<Self> {
        match self {
            Self::Single { word, clue } => Some(Self::Single { word: clue?, clue: Some(word) }),
            Self::EveryCell | Self::Pairs { .. } => None,
        }
    }
}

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

    pub fn of_row_break(row_break: RowBreak) -> Self {
        Self { row_break: Some(row_break), ..Self::default() }
    }

    pub fn of_separator(separator: Separator) -> Self {
        Self { separator: Some(separator), ..Self::default() }
    }

    pub fn of_columns(columns: Columns) -> Self {
        Self { columns: Some(columns), ..Self::default() }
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

/// Another reading that is plausible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub question: Question,
    /// The text that raised it.
    pub examples: Vec<String>,
    /// Leads to the other reading.
    pub yes: Choices,
    /// Settles on the present one.
    pub no: Choices,
}

impl Doubt {
    pub(super) fn new(question: Question, example: &str, yes: Choices, no: Choices) -> Self {
        Self { question, examples: vec![tidy_up_to(MAX_EXAMPLE_CHARACTERS, example)], yes, no }
    }

    /// About some rows, which a yes would tick or untick.
    pub(super) fn about_rows(question: Question, rows: &[String]) -> Option<Self> {
        let is_in = question == Question::Restore;
        let example = |row: &String| tidy_up_to(MAX_EXAMPLE_CHARACTERS, row);
        (!rows.is_empty()).then(|| Self {
            question,
            examples: rows.iter().map(example).collect(),
            yes: Choices::of_ticks(rows, is_in),
            no: Choices::of_ticks(rows, !is_in),
        })
    }
}

/// Each is named for what a yes would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    MakeEveryCellAWord,
    MakeEveryLineAWord,
    ReadAsClues,
    ReadSideBySide,
    TakeOtherColumn,
    Split,
    KeepWhole,
    LeaveOut,
    Restore,
    DropMarkers,
    DropRemarks,
    KeepRemarks,
    DropMarkup,
}
