//! A workbook's visible sheets, as tables of the values that their cells show.

use std::collections::BTreeMap;
use std::io::{Read, Seek};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use crate::lists::import::limits::ListError;
use crate::lists::import::source::{Source, Table, TableRow};

use super::{MAX_CELL_BYTES, MAX_ROWS};

/// Empty cells count too, since a row is as long as its last.
const MAX_CELLS: usize = 20 * MAX_ROWS;

/// A range would fill in every cell up to a stray one in the far corner.
pub fn read_by_cells<R: Read + Seek>(mut book: Xlsx<R>) -> Result<Source, ListError> {
    let mut sheets = Sheets::default();
    for name in visible_sheets(&book) {
        let mut cells = book.worksheet_cells_reader(&name).or(Err(ListError::DamagedFile))?;
        while let Some(cell) = cells.next_cell().or(Err(ListError::DamagedFile))? {
            let (row, column) = cell.get_position();
            sheets.add(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        sheets.end_sheet(name)?;
    }
    Ok(sheets.tables.into_iter().collect())
}

pub fn read_whole<R: Read + Seek>(mut book: impl Reader<R>) -> Result<Source, ListError> {
    let mut sheets = Sheets::default();
    for name in visible_sheets(&book) {
        let range = book.worksheet_range(&name).or(Err(ListError::DamagedFile))?;
        range.used_cells().try_for_each(|(row, column, value)| sheets.add(row, column, value))?;
        sheets.end_sheet(name)?;
    }
    Ok(sheets.tables.into_iter().collect())
}

fn visible_sheets<R: Read + Seek>(book: &impl Reader<R>) -> Vec<String> {
    let sheets = book.sheets_metadata().iter();
    let shown =
        sheets.filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    shown.map(|it| it.name.clone()).collect()
}

#[derive(Default)]
struct Sheets {
    tables: Vec<Table>,
    /// The sheet that is being read: each row's cells, with their columns.
    rows: BTreeMap<usize, Vec<(usize, String)>>,
    bytes: usize,
    cells: usize,
}

impl Sheets {
    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<(), ListError> {
        let text = match value {
            Data::Empty | Data::Error(_) => return Ok(()),
            Data::DateTime(time) => {
                let (year, month, day, ..) = time.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            other => other.to_string(),
        };
        if !text.trim().is_empty() {
            // A cell costs more than its text.
            self.bytes += text.len() + 4;
            self.rows.entry(row).or_default().push((column, text));
        }
        match self.rows.len() {
            count if count > MAX_ROWS => Err(ListError::TooManyEntries),
            _ if self.bytes > MAX_CELL_BYTES => Err(ListError::TooLarge),
            _ => Ok(()),
        }
    }

    /// Columns with nothing in them are left out.
    fn end_sheet(&mut self, name: String) -> Result<(), ListError> {
        let mut used: Vec<_> = self.rows.values().flatten().map(|(column, _)| *column).collect();
        used.sort_unstable();
        used.dedup();
        let (mut rows, mut next) = (Vec::new(), None);
        for (number, filled) in std::mem::take(&mut self.rows) {
            let mut cells = Vec::new();
            for (column, text) in filled {
                let place = used.partition_point(|&it| it < column);
                cells.resize(cells.len().max(place + 1), String::new());
                cells[place] = text;
            }
            self.cells += cells.len();
            if self.cells > MAX_CELLS {
                return Err(ListError::TooLarge);
            }
            let follows_gap = next.replace(number + 1).is_some_and(|it| it < number);
            rows.push(TableRow { follows_gap, ..TableRow::of(cells) });
        }
        self.tables.push(Table::new(name, rows));
        Ok(())
    }
}
