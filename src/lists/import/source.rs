//! What every format is brought to: named tables of cells.

use serde::{Deserialize, Serialize};

use crate::game::Language;
use crate::lists::options::ListOptions;

use super::text::{listing, markers, share};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub tables: Vec<Table>,
    /// These three are there only if the source states them.
    pub title: Option<String>,
    pub language: Option<Language>,
    pub options: Option<ListOptions>,
    /// Whether it says that its cells are HTML.
    pub is_html: bool,
    /// Whether this game wrote it with every word in quotes, to be taken as it stands.
    pub is_exact: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub name: String,
    /// The columns' names, where the format has a place for them.
    pub header: Vec<String>,
    pub rows: Vec<TableRow>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRow {
    /// A line of text is one cell, until a reading cuts it.
    pub cells: Vec<String>,
    /// Counted from 1, in text. Other formats have 0.
    pub line: usize,
    pub follows_gap: bool,
    /// By its style, or its `#`.
    pub is_heading: bool,
}

impl TableRow {
    pub fn of(cells: impl IntoIterator<Item = String>) -> Self {
        Self { cells: cells.into_iter().collect(), ..Self::default() }
    }

    pub fn heading(text: String) -> Self {
        Self { is_heading: true, ..Self::of([text]) }
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.trim().is_empty())
    }
}

impl Table {
    /// A blank row is kept only as the gap before the next.
    pub fn new(name: String, all: impl IntoIterator<Item = TableRow>) -> Self {
        let (mut rows, mut is_after_blank) = (Vec::new(), false);
        for mut row in all {
            row.follows_gap |= std::mem::replace(&mut is_after_blank, row.is_blank());
            rows.extend((!is_after_blank).then_some(row));
        }
        Self { name, header: Vec::new(), rows }
    }

    /// A line that is a label and a few words becomes a heading, and a line for each.
    fn with_labels_unfolded(mut self) -> Self {
        if !self.is_lines()
            || share(&self.rows, |row| row.cells[0].contains(": ")) > 0.5 && self.rows.len() > 1
        {
            return self;
        }
        let mut bullet = "";
        let unfold = |row: TableRow| match listing::labelled(&row.cells[0]) {
            None => {
                bullet = if markers::find(&row.cells[0]).is_some() { "• " } else { "" };
                vec![row]
            }
            Some((label, words)) => {
                let word =
                    |word| TableRow { line: row.line, ..TableRow::of([[bullet, word].concat()]) };
                let heading = TableRow { cells: vec![label.to_owned()], is_heading: true, ..row };
                [heading].into_iter().chain(words.into_iter().map(word)).collect()
            }
        };
        self.rows = self.rows.into_iter().flat_map(unfold).collect();
        self
    }

    /// Whether it has yet to be cut into columns.
    pub fn is_lines(&self) -> bool {
        self.rows.iter().all(|row| row.cells.len() == 1)
    }
}

impl Source {
    /// Several files as one source, each with its name. Gives a name for the whole, if there is one file.
    pub fn joined(mut files: Vec<(String, Self)>) -> (String, Self) {
        if files.len() == 1 {
            return files.remove(0);
        }
        let named = |(name, source): (String, Self)| {
            let is_alone = source.tables.len() == 1;
            let rename =
                move |it: Table| if is_alone { Table { name: name.clone(), ..it } } else { it };
            source.tables.into_iter().map(rename)
        };
        (String::new(), files.into_iter().flat_map(named).collect())
    }
}

impl FromIterator<Table> for Source {
    fn from_iter<T: IntoIterator<Item = Table>>(tables: T) -> Self {
        let tables = tables
            .into_iter()
            .filter(|table| !table.rows.is_empty())
            .map(Table::with_labels_unfolded)
            .collect();
        Self { tables, ..Self::default() }
    }
}
