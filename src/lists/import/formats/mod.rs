//! The formats that need a library, each brought to a [`Source`]. Only the file worker has them.

mod document;
mod json;
mod kvtml;
mod markdown;
mod office;
mod page;
mod workbook;
mod xml;

use html_escape::decode_html_entities;

use crate::lists::list::MAX_ENTRIES;

use super::format::{self, Format};
use super::limits::{ListError, MAX_BYTES};
use super::source::Source;

/// Beside its entries, a source may have as many rows again, and other columns.
const MAX_ROWS: usize = 2 * MAX_ENTRIES;
const MAX_CELL_BYTES: usize = 4 * MAX_BYTES;

/// Text comes as UTF-8, whatever its file had.
pub fn read(format: Format, bytes: &[u8]) -> Result<Source, ListError> {
    let text = || std::str::from_utf8(bytes).or(Err(ListError::DamagedFile));
    let mut source = match format {
        Format::Office => office::read(bytes)?,
        Format::Escaped => Source::of_lines(text()?),
        Format::Markdown => markdown::read(text()?),
        Format::Json => {
            json::read(format::json_in(format::unwrapped(text()?)).unwrap_or_default())?
        }
        Format::Kvtml => kvtml::read(format::unwrapped(text()?))?,
    };
    let cells =
        source.tables.iter_mut().flat_map(|table| &mut table.rows).flat_map(|row| &mut row.cells);
    for cell in cells.filter(|it| !source.is_exact && it.contains('&')) {
        *cell = decode_html_entities(cell).into_owned();
    }
    let rows = || source.tables.iter().flat_map(|table| &table.rows);
    match rows().count() {
        0 => Err(ListError::Empty),
        count if count > MAX_ROWS => Err(ListError::TooManyEntries),
        _ if rows().flat_map(|row| &row.cells).map(String::len).sum::<usize>() > MAX_CELL_BYTES => {
            Err(ListError::TooLarge)
        }
        _ => Ok(source),
    }
}
