//! Writing a workbook. Excel opens a comma-separated file as one column in most of Europe.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::spreadsheet::{SheetCell, Spreadsheet};

pub fn write(table: &Spreadsheet) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    // So that text stays text when its cell is edited, too.
    let plain = Format::new().set_num_format("@");
    let heading = plain.clone().set_bold();
    for (cells, row) in table.iter().zip(0..) {
        for (cell, column) in cells.iter().zip(0..=u16::MAX) {
            match cell {
                SheetCell::Empty => continue,
                SheetCell::Number(number) => sheet.write_number(row, column, *number as f64)?,
                SheetCell::Text(text) => sheet.write_string_with_format(
                    row,
                    column,
                    text,
                    if row == 0 { &heading } else { &plain },
                )?,
            };
        }
    }
    sheet.set_freeze_panes(1, 1)?.autofit();
    workbook.save_to_buffer()
}
