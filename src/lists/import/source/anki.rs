//! The lines at the top of Anki's text export, such as `#separator:tab` and `#deck column:2`.

use crate::lists::import::text::cells::{Cells, MAX_COLUMNS};

use super::Source;

/// Notes what `row` declares. Returns whether it is such a line at all.
pub(super) fn declare(row: &str, source: &mut Source) -> bool {
    let Some((key, value)) = row.strip_prefix('#').and_then(|it| it.split_once(':')) else {
        return false;
    };
    match key {
        "separator" => source.delimiter = delimiter(value),
        "html" => source.has_markup = value.trim() == "true",
        "columns" => {
            let names = Cells::new(value, source.delimiter.unwrap_or('\t')).take(MAX_COLUMNS);
            names.enumerate().for_each(|(column, it)| name(source, column, it.text()));
        }
        "notetype column" | "deck column" | "tags column" | "guid column" => {
            if let Ok(number @ 1..=MAX_COLUMNS) = value.trim().parse() {
                name(source, number - 1, key.replace(" column", ""));
            }
        }
        "notetype" | "deck" | "tags" | "if matches" => {}
        _ => return false,
    }
    true
}

fn name(source: &mut Source, column: usize, name: String) {
    source.names.resize(source.names.len().max(column + 1), String::new());
    source.names[column] = name;
}

fn delimiter(name: &str) -> Option<char> {
    match name.trim_matches(' ').to_lowercase().as_str() {
        "tab" | "\t" => Some('\t'),
        "comma" | "," => Some(','),
        "semicolon" | ";" => Some(';'),
        "pipe" | "|" => Some('|'),
        "colon" | ":" => Some(':'),
        _ => None,
    }
}
