//! Finds the words in JSON: strings, pairs, records or a dictionary, alone or grouped by theme.

use serde_json::{Deserializer, Map, Value};

use crate::game::Language;
use crate::lists::import::limits::ListError;
use crate::lists::import::text::names;

use super::table::Table;

type Object = Map<String, Value>;

/// Fields that hold a group's entries, besides those with a name for words.
const ENTRIES: [&str; 6] = ["entries", "items", "cards", "list", "data", "questions"];
/// Fields that describe a group, and hold none of its entries.
const ABOUT: [&str; 6] = ["meta", "metadata", "info", "settings", "tags", "authors"];

/// The JSON that the text is, or that it gives a name to: `const words = ["cat"];`.
pub fn find(text: &str) -> Option<&str> {
    let assigned = text.split_once('=').filter(|(name, _)| !name.contains(['\n', '#', '"']));
    let value = assigned.map(|(_, value)| value.trim_start().trim_end_matches(';'));
    [text].into_iter().chain(value).find(|it| is_json(it))
}

/// Not `[1] cat`, which is a numbered word.
fn is_json(text: &str) -> bool {
    let opens = |first, next: &[char]| {
        text.strip_prefix(first).is_some_and(|rest: &str| rest.trim_start().starts_with(next))
    };
    opens('[', &['"', '[', '{']) || opens('{', &['"'])
}

pub fn read(text: &str) -> Result<Table, ListError> {
    // There are several values in JSON Lines.
    let values: Result<Vec<Value>, _> = Deserializer::from_str(text).into_iter().collect();
    let values = values.map_err(|error| match error.to_string() {
        reason if reason.starts_with("recursion limit") => ListError::TooDeep,
        _ => ListError::Damaged { line: error.line() },
    })?;
    let mut table = Table::default();
    match values.as_slice() {
        [only] => add(only, &mut table),
        lines => add_array(lines, &mut table),
    }
    if let [Value::Object(group)] = values.as_slice()
        && is_group(group)
    {
        let field = |names: [&str; 2]| names.iter().find_map(|&it| group.get(it)?.as_str());
        table.title = field(["title", "name"]).map(str::to_owned);
        table.language = field(["language", "lang"]).and_then(Language::from_code);
    }
    Ok(table)
}

fn add(value: &Value, table: &mut Table) {
    match value {
        Value::Array(items) => add_array(items, table),
        Value::Object(object) if is_group(object) => add_group(object, table),
        Value::Object(object) if is_whole_record(object) => table.add_record(fields(object)),
        Value::Object(dictionary) => {
            fields(dictionary).for_each(|(word, clue)| table.add_row([word.to_owned(), clue]));
        }
        _ => {}
    }
}

fn add_array(items: &[Value], table: &mut Table) {
    let has_records = are_records(items.iter());
    for item in items {
        match item {
            Value::String(word) => table.add_row([word.clone()]),
            Value::Array(cells) if !cells.iter().any(is_container) => {
                table.add_row(cells.iter().map(text_of));
            }
            Value::Object(record) if has_records && !is_group(record) => {
                table.add_record(fields(record));
            }
            _ => add(item, table),
        }
    }
}

fn add_group(group: &Object, table: &mut Table) {
    let has_entries = group.iter().any(holds_entries);
    if !has_entries && are_records(group.values()) {
        // In `{"otter": {"hint": "…"}}`, the key is a column too.
        for (key, record) in group.iter().filter_map(|(key, it)| Some((key, it.as_object()?))) {
            table.add_record([("", key.clone())].into_iter().chain(fields(record)));
        }
        return;
    }
    // Beside `"words": […]`, another array is more likely the themes' names than more words.
    let is_wanted = |field: &(&String, &Value)| match has_entries {
        true => holds_entries(*field),
        false => !ABOUT.contains(&field.0.as_str()),
    };
    group.iter().filter(is_wanted).for_each(|(_, value)| add(value, table));
}

/// Whether it holds entries, rather than being one with a few tags or hints of its own.
fn is_group(object: &Object) -> bool {
    // A group has a "description" as often as an entry does.
    let is_entry_field = |(name, value): (&String, &Value)| {
        let is_for_clues = names::CLUES.has(name) && name != "description";
        value.is_string() && (names::is_for_words(name) || is_for_clues)
    };
    object.iter().any(holds_entries)
        || (object.values().any(is_container) && !object.iter().any(is_entry_field))
}

fn holds_entries((name, value): (&String, &Value)) -> bool {
    is_container(value) && (names::WORDS.has(name) || ENTRIES.contains(&name.as_str()))
}

/// Records share their fields' names, and dictionaries do not.
fn are_records<'a>(values: impl Iterator<Item = &'a Value>) -> bool {
    let mut objects = values.filter_map(Value::as_object);
    match (objects.next().filter(|it| !is_group(it)), objects.next()) {
        (Some(first), Some(second)) => first.keys().any(|it| second.contains_key(it)),
        (Some(only), None) => only.keys().all(|it| names::is_for_a_column(it)),
        (None, _) => false,
    }
}

/// Not a dictionary that happens to define "word".
fn is_whole_record(object: &Object) -> bool {
    let known = object.keys().filter(|it| names::is_for_a_column(it)).count();
    object.keys().any(|it| names::is_for_words(it)) && known * 2 > object.len()
}

fn fields(object: &Object) -> impl Iterator<Item = (&str, String)> {
    object.iter().map(|(name, value)| (name.as_str(), text_of(value)))
}

/// Of several hints, the first.
fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(_) | Value::Bool(_) => value.to_string(),
        Value::Array(items) => items.first().map(text_of).unwrap_or_default(),
        Value::Null | Value::Object(_) => String::new(),
    }
}

fn is_container(value: &Value) -> bool {
    value.is_array() || value.is_object()
}
