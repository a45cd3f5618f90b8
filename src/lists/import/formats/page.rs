//! Gathers the paragraphs and tables of a document or a Markdown file into a source.

use std::mem::take;

use crate::lists::import::source::{Source, Table, TableRow};
use crate::lists::import::text::{is_sentence, names, starts_with_capital, word_count};

#[derive(Default)]
pub struct PageReader {
    tables: Vec<Table>,
    /// Those since the last table.
    paragraphs: Vec<TableRow>,
    rows: Vec<TableRow>,
    cells: Vec<String>,
    text: String,
    /// How much of `text` is the bold that it begins with.
    bold: usize,
    /// How many tables are open. One inside another is read as the text of its cell.
    depth: usize,
}

impl PageReader {
    pub fn add_text(&mut self, text: &str) {
        self.text += text;
    }

    /// Adds to the bold that a paragraph begins with, if that is all that it has yet.
    pub fn add_bold(&mut self, text: &str) {
        let is_lead = self.text[self.bold..].trim_start_matches('•').trim().is_empty();
        self.text += text;
        self.bold = if is_lead { self.text.trim_end().len() } else { self.bold };
    }

    /// For a paragraph of a list, whose number or bullet is no part of its text.
    pub fn add_bullet(&mut self) {
        if !self.text.ends_with("• ") {
            self.text += "• ";
        }
    }

    pub fn end_paragraph(&mut self, is_heading: bool) {
        // A glossary may part a term from its definition by nothing but bold type.
        let (term, rest) = self.text.split_at(take(&mut self.bold));
        let is_definition = rest
            .strip_prefix(' ')
            .is_some_and(|it| it.starts_with(char::is_alphabetic) && word_count(it) > 2);
        if is_definition && !is_heading && term.ends_with(char::is_alphabetic) {
            self.text = format!("{term}:{rest}");
        }
        if self.depth > 0 {
            return self.text.push('\n');
        }
        let text = take(&mut self.text);
        let row = |line: &str| TableRow { is_heading, ..TableRow::of([line.to_owned()]) };
        self.paragraphs.extend(text.split('\n').map(row));
    }

    pub fn begin_table(&mut self) {
        self.depth += 1;
    }

    /// A merged cell is `columns` wide.
    pub fn end_cell(&mut self, columns: usize) {
        if self.depth == 1 {
            self.bold = 0;
            self.cells.push(take(&mut self.text).trim().to_owned());
            self.cells.extend(vec![String::new(); columns.saturating_sub(1)]);
        }
    }

    pub fn end_row(&mut self) {
        if self.depth == 1 {
            self.rows.push(TableRow::of(take(&mut self.cells)));
        }
    }

    /// The heading above a table is its name.
    pub fn end_table(&mut self) {
        self.depth = self.depth.saturating_sub(1);
        if self.depth > 0 {
            return;
        }
        let mut above = Table::new(String::new(), take(&mut self.paragraphs));
        let is_name = |row: &&mut TableRow| row.is_heading || names::is_section(&row.cells[0]);
        let only_line =
            |row: &TableRow| starts_with_capital(&row.cells[0]) && !is_sentence(&row.cells[0]);
        if let [row] = above.rows.as_mut_slice() {
            row.is_heading |= only_line(row);
        }
        let name = above
            .rows
            .iter_mut()
            .rev()
            .take(3)
            .find(is_name)
            .map(|row| row.cells[0].trim().to_owned());
        let mut rows = take(&mut self.rows);
        // A table of one column is a box drawn round lines.
        if rows.iter().all(|row| row.cells.len() == 1) {
            rows = rows
                .iter()
                .flat_map(|row| row.cells[0].lines())
                .map(|it| TableRow::of([it.to_owned()]))
                .collect();
        }
        self.tables.extend([above, Table::new(name.unwrap_or_default(), rows)]);
    }

    pub fn finish(mut self) -> Source {
        self.tables.push(Table::new(String::new(), self.paragraphs));
        self.tables.into_iter().collect()
    }
}
