//! Text fields on one line, separated by `|`. It is a third shorter than the same record in JSON,
//! and it keeps a JSON parser out of the openings.

pub fn join(fields: &[&str]) -> String {
    let mut line = String::new();
    for (index, field) in fields.iter().enumerate() {
        if index > 0 {
            line.push('|');
        }
        for character in field.chars() {
            if matches!(character, '|' | '\\') {
                line.push('\\');
            }
            line.push(character);
        }
    }
    line
}

pub fn split_all(line: &str) -> Vec<String> {
    let mut fields = Vec::new();
    let mut field = String::new();
    let mut characters = line.chars();
    while let Some(character) = characters.next() {
        match character {
            '|' => fields.push(std::mem::take(&mut field)),
            '\\' => field.extend(characters.next()),
            _ => field.push(character),
        }
    }
    fields.push(field);
    fields
}

/// Gives `None` unless there are exactly `N` fields.
pub fn split<const N: usize>(line: &str) -> Option<[String; N]> {
    split_all(line).try_into().ok()
}
