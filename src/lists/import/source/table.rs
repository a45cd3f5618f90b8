//! The rows and cells found in JSON or XML, which are then read as a spreadsheet's are.

use crate::game::Language;
use crate::game::spelling::tidy;
use crate::lists::import::text::cells::{MAX_COLUMNS, guard, quote};

use super::Source;

#[derive(Default)]
pub struct Table {
    pub title: Option<String>,
    pub language: Option<Language>,
    names: Vec<String>,
    /// Tab-separated.
    text: String,
}

impl Table {
    pub fn add_row(&mut self, cells: impl IntoIterator<Item = String>) {
        for cell in cells {
            let cell = guard(&tidy(&cell));
            let needs_quotes = cell.starts_with(['#', '`']) || cell.contains('"');
            self.text += &if needs_quotes { quote(&cell) } else { cell };
            self.text.push('\t');
        }
        self.text.push('\n');
    }

    /// Puts each value in the column of its name.
    pub fn add_record<'a>(&mut self, fields: impl IntoIterator<Item = (&'a str, String)>) {
        let mut cells = Vec::new();
        for (name, value) in fields {
            if let Some(column) = self.column(name) {
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] = value;
            }
        }
        self.add_row(cells);
    }

    fn column(&mut self, name: &str) -> Option<usize> {
        self.names.iter().position(|it| it == name).or_else(|| {
            (self.names.len() < MAX_COLUMNS).then(|| {
                self.names.push(name.to_owned());
                self.names.len() - 1
            })
        })
    }

    pub fn into_source<'a>(self) -> Source<'a> {
        Source {
            text: self.text.into(),
            delimiter: Some('\t'),
            names: self.names,
            has_markup: false,
            title: self.title.map(|it| tidy(&it)).filter(|it| !it.is_empty()),
            language: self.language,
        }
    }
}
