//! Applies a reading: cuts a line into rows, a row into cells, and picks the words and clues.

use std::iter::successors;

use super::reading::{Columns, Reading, RowBreak, Separator};
use super::text::cells::{Cells, RawCell, is_delimiter, is_filler, is_padding};
use super::text::markers::{self, Risk};
use super::text::{has_letters, separators};

const CONJUNCTIONS: [&str; 11] =
    [" and ", " y ", " et ", " und ", " e ", " и ", " και ", " en ", " i ", " ve ", " і "];

/// A would-be entry.
#[derive(Clone, Copy, Default)]
pub struct Item<'a> {
    /// The row, or its cell where every cell is a word.
    pub text: &'a str,
    pub word: RawCell<'a>,
    pub clue: RawCell<'a>,
    /// Whether it has a number or a bullet.
    pub is_marked: bool,
    /// Whether it names the words after it, as in `Animals: cat, dog`.
    pub is_label: bool,
}

/// What stands before the words in every row.
#[derive(Clone, Copy, Default)]
pub struct Lead {
    /// How many empty columns.
    pub margin: usize,
    /// The riskiest marker that is taken for one.
    pub markers: Option<Risk>,
}

impl Lead {
    pub fn margin_of(rows: &[&str]) -> usize {
        rows.iter().map(|row| empty_columns(row).count() - 1).min().unwrap_or(0)
    }

    pub fn strip(self, row: &str) -> &str {
        self.unmarked(self.without_margin(row))
    }

    fn without_margin(self, row: &str) -> &str {
        empty_columns(row).take(self.margin + 1).last().unwrap_or(row)
    }

    fn unmarked(self, text: &str) -> &str {
        self.markers.map_or(text, |allowed| markers::strip(text, allowed))
    }

    fn marks(self, row: &str) -> bool {
        self.strip(row).len() < self.without_margin(row).len()
    }
}

/// The row, and then what is left of it after each of the empty columns that it starts with.
fn empty_columns(row: &str) -> impl Iterator<Item = &str> {
    successors(Some(row), |rest| {
        let rest = rest.trim_start_matches(is_padding);
        rest.strip_prefix("\"\"").unwrap_or(rest).strip_prefix(is_delimiter)
    })
}

pub struct Cutter {
    pub reading: Reading,
    pub lead: Lead,
    /// How many columns there are. The last takes any separators that are left over.
    pub width: usize,
    /// Whether numbers and empty cells in front of the words count as columns.
    pub is_table: bool,
}

impl Cutter {
    pub fn items<'a>(&self, line: &'a str) -> Vec<Item<'a>> {
        rows_of(line, self.reading.row_break).into_iter().flat_map(|it| self.cut(it)).collect()
    }

    /// For [`RowBreak::TwoLines`].
    pub fn item_of_two_lines<'a>(&self, first: &'a str, second: &'a str) -> Item<'a> {
        self.pick(first, &[RawCell::whole(self.lead.strip(first)), RawCell::whole(second)])
    }

    fn cut<'a>(&self, row: &'a str) -> Vec<Item<'a>> {
        match self.reading.columns {
            Columns::Single { .. } => vec![self.pick(row, &self.cells(row))],
            Columns::EveryCell => {
                let mut cells = self.filled_cells(row);
                let label = take_label(&mut cells);
                label.into_iter().chain(cells.iter().map(|&it| self.lone(it))).collect()
            }
            Columns::Pairs { first, every } => {
                let cells = self.cells(row);
                let pair = |column: usize| {
                    let word = cells.get(column).filter(|it| !it.is_empty())?;
                    let clue = cells.get(column + 1).copied().unwrap_or_default();
                    Some(Item { clue, ..self.lone(*word) })
                };
                (first..cells.len()).step_by(every.max(1)).filter_map(pair).collect()
            }
        }
    }

    fn pick<'a>(&self, row: &'a str, cells: &[RawCell<'a>]) -> Item<'a> {
        let (word, clue) = match self.reading.columns {
            Columns::Single { word, clue } => (word, clue),
            Columns::EveryCell | Columns::Pairs { .. } => (0, Some(1)),
        };
        let cell = |column: usize| cells.get(column).copied().unwrap_or_default();
        let word = match word {
            0 if !self.is_table => cell(0),
            0 => self.unmarked(cell(0), Risk::Much),
            _ => self.unmarked(cell(word), Risk::None),
        };
        let clue = clue.map(cell).unwrap_or_default();
        Item { text: row, word, clue, is_marked: self.lead.marks(row), is_label: false }
    }

    fn lone<'a>(&self, cell: RawCell<'a>) -> Item<'a> {
        Item { text: cell.raw, word: self.unmarked(cell, Risk::Much), ..Item::default() }
    }

    fn unmarked<'a>(&self, cell: RawCell<'a>, riskiest: Risk) -> RawCell<'a> {
        let lead = Lead { markers: self.lead.markers.min(Some(riskiest)), ..self.lead };
        if cell.is_quoted { cell } else { RawCell::plain(lead.unmarked(cell.raw)) }
    }

    /// The row's columns, up to `width` of them.
    pub fn cells<'a>(&self, row: &'a str) -> Vec<RawCell<'a>> {
        let row = if self.is_table { row } else { self.lead.strip(row) };
        let Separator::Likeliest(usual) = self.reading.separator else {
            return split(row, &self.reading.separator, self.width);
        };
        let (word, clue) = separators::word_and_clue(row.trim_start(), usual);
        // Among tabbed rows, this is a clue whose word is missing. Elsewhere it is an indent.
        if usual == Some('\t') && row.starts_with('\t') && clue.is_empty() {
            return vec![RawCell::default(), word];
        }
        vec![word, clue]
    }

    /// Every cell of the row that is more than a number.
    pub fn filled_cells<'a>(&self, row: &'a str) -> Vec<RawCell<'a>> {
        let row = self.lead.without_margin(row);
        let mut cells = match self.reading.separator {
            Separator::Likeliest(usual) => {
                let sign = separators::split(self.lead.unmarked(row), usual).map(|it| it.sign);
                split(row, &sign.map_or(Separator::Nothing, Separator::Sign), usize::MAX)
            }
            ref separator => split(row, separator, usize::MAX),
        };
        cells.retain(|it| has_letters(it.raw) || !it.raw.is_ascii());
        cells
    }
}

pub fn rows_of(line: &str, row_break: RowBreak) -> Vec<&str> {
    let parts = match row_break {
        RowBreak::Line | RowBreak::TwoLines => return vec![line],
        RowBreak::Sign(sign) => line.split(sign).collect(),
        RowBreak::Number => markers::numbered_parts(line),
    };
    let rows = parts.into_iter().filter(|it| !it.chars().all(is_filler));
    rows.map(|it| it.trim_matches(|it| is_delimiter(it) || is_padding(it))).collect()
}

/// At most `width` cells, and at least one.
pub fn split<'a>(row: &'a str, separator: &Separator, width: usize) -> Vec<RawCell<'a>> {
    match *separator {
        Separator::Sign(delimiter) if is_delimiter(delimiter) => {
            let mut rest = Cells::new(row, delimiter);
            let mut cells: Vec<_> = rest.by_ref().take(width.saturating_sub(1)).collect();
            cells.extend(Some(rest.remainder()).filter(|it| !it.is_empty()));
            cells
        }
        Separator::Prose => prose(row),
        _ => {
            let (mut cells, mut rest) = (Vec::new(), row.trim());
            while cells.len() + 1 < width
                && let Some((cell, after)) = split_once(rest, separator)
            {
                cells.push(RawCell::whole(cell));
                rest = after.trim_start();
            }
            cells.push(RawCell::whole(rest));
            cells
        }
    }
}

fn split_once<'a>(row: &'a str, separator: &Separator) -> Option<(&'a str, &'a str)> {
    match separator {
        Separator::Sign(sign) => separators::split_at_sign(row, *sign),
        Separator::Gap => separators::split_at_gap(row),
        Separator::Space => row.split_once(char::is_whitespace),
        Separator::Text(text) => {
            // A row of dots is as long as its line needs.
            let last = text.chars().next_back()?;
            let (before, after) = row.split_once(text.as_str())?;
            Some((before, after.trim_start_matches(|it: char| it == last && !it.is_alphanumeric())))
        }
        Separator::Nothing | Separator::Likeliest(_) | Separator::Prose => None,
    }
}

/// The words of `cat, dog and owl.`
fn prose(row: &str) -> Vec<RawCell<'_>> {
    let mut cells: Vec<_> = Cells::new(row.trim_end().trim_end_matches('.'), ',').collect();
    let last_two = cells.last().and_then(|last| {
        CONJUNCTIONS.iter().find_map(|conjunction| last.raw.split_once(conjunction))
    });
    if let Some((before, after)) = last_two {
        cells.pop();
        cells.extend([before, after].map(RawCell::plain));
    }
    cells
}

fn take_label<'a>(cells: &mut [RawCell<'a>]) -> Option<Item<'a>> {
    let [first, _, ..] = cells else { return None };
    let (label, word) = first.raw.split_once(": ").filter(|_| !first.is_quoted)?;
    *first = RawCell::plain(word);
    Some(Item { text: label, word: RawCell::plain(label), is_label: true, ..Item::default() })
}
