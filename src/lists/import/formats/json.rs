//! Finds the words in JSON: strings, pairs, records or a dictionary, alone or grouped by theme.

use serde_json::{Deserializer, Map, Value};

use crate::game::Language;
use crate::lists::import::limits::ListError;
use crate::lists::import::source::{Source, Table, TableRow};
use crate::lists::import::text::names;

type Object = Map<String, Value>;

/// Fields that hold a group's entries, besides those with a name for words.
const ENTRIES: [&str; 6] = ["entries", "items", "cards", "list", "data", "questions"];
/// Fields that describe a group, and hold none of its entries.
const ABOUT: [&str; 6] = ["meta", "metadata", "info", "settings", "tags", "authors"];
const MAX_FIELDS: usize = 64;

pub fn read(text: &str) -> Result<Source, ListError> {
    // There are several values in JSON Lines.
    let values: Result<Vec<Value>, _> = Deserializer::from_str(text).into_iter().collect();
    let values = values.map_err(|error| match error.to_string() {
        reason if reason.starts_with("recursion limit") => ListError::TooDeep,
        _ => ListError::Damaged { line: error.line() },
    })?;
    if values.first().is_some_and(|it| it["format"] == "hangman-backup") {
        return Err(ListError::NotAList);
    }
    let mut table = Table::default();
    match values.as_slice() {
        [only] => add(only, &mut table),
        lines => add_array(lines, &mut table),
    }
    table.rows.retain(|row| !row.is_blank());
    let group =
        values.first().and_then(Value::as_object).filter(|it| values.len() == 1 && is_group(it));
    let field = |names: &[&str]| names.iter().find_map(|&it| group?.get(it)?.as_str());
    Ok(Source {
        title: field(&["title", "name"]).map(str::to_owned),
        language: field(&["language", "lang"]).and_then(Language::from_code),
        ..Source::from_iter([table])
    })
}

fn add(value: &Value, table: &mut Table) {
    match value {
        Value::Array(items) => add_array(items, table),
        Value::Object(object) if is_group(object) => add_group(object, table),
        Value::Object(object) if is_whole_record(object) => add_record(fields(object), table),
        Value::Object(dictionary) => {
            fields(dictionary)
                .for_each(|(word, clue)| table.rows.push(TableRow::of([word.to_owned(), clue])));
        }
        _ => {}
    }
}

fn add_array(items: &[Value], table: &mut Table) {
    let has_records = are_records(items.iter());
    for item in items {
        match item {
            Value::String(word) => table.rows.push(TableRow::of([word.clone(), String::new()])),
            Value::Array(cells) if !cells.iter().any(is_container) => {
                table.rows.push(TableRow::of(cells.iter().map(text_of)));
            }
            Value::Object(record) if has_records && !is_group(record) => {
                add_record(fields(record), table);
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
            add_record([("", key.clone())].into_iter().chain(fields(record)), table);
        }
        return;
    }
    let own_name = group.iter().find(|(key, it)| {
        it.is_string()
            && [names::TOPICS, names::THINGS, names::SECTIONS].iter().any(|all| all.has(key))
    });
    let week = group.iter().find(|(key, it)| it.is_number() && names::SECTIONS.has(key));
    let name =
        own_name.map(|(_, name)| text_of(name)).or(week.map(|(key, it)| format!("{key} {it}")));
    table.rows.extend(name.map(TableRow::heading));
    // Beside `"words": […]`, another array is more likely the themes' names than more words.
    let has_words = group.iter().any(|(key, it)| is_container(it) && names::WORDS.has(key));
    let has_themes = group.values().filter(|it| is_container(it)).count() > 1;
    for (key, value) in
        group.iter().filter(|(key, it)| is_container(it) && !ABOUT.contains(&key.as_str()))
    {
        if !has_words || names::WORDS.has(key) {
            table.rows.extend((has_themes && !has_words).then(|| TableRow::heading(key.clone())));
            add(value, table);
        }
    }
}

/// Puts each value in the column of its name.
fn add_record<'a>(fields: impl Iterator<Item = (&'a str, String)>, table: &mut Table) {
    let mut cells = vec![String::new(); 2];
    for (name, value) in fields {
        let column = table.header.iter().position(|it| it == name).unwrap_or(table.header.len());
        if column < MAX_FIELDS {
            table.header.extend((column == table.header.len()).then(|| name.to_owned()));
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = value;
        }
    }
    table.rows.push(TableRow::of(cells));
}

fn is_for_words(name: &str) -> bool {
    names::WORDS.has(name) || names::TERMS.has(name)
}

fn is_for_a_column(name: &str) -> bool {
    is_for_words(name)
        || [names::CLUES, names::BOOKKEEPING, names::TOPICS, names::THINGS]
            .iter()
            .any(|it| it.has(name))
}

/// Whether it holds entries, rather than being one with a few tags or hints of its own.
fn is_group(object: &Object) -> bool {
    // A group has a "description" as often as an entry does.
    let is_entry_field = |(name, value): (&String, &Value)| {
        let is_for_clues = names::CLUES.has(name) && name != "description";
        value.is_string() && (is_for_words(name) || is_for_clues)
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
        (Some(only), None) => only.keys().all(|it| is_for_a_column(it)),
        (None, _) => false,
    }
}

/// Not a dictionary that happens to define "word".
fn is_whole_record(object: &Object) -> bool {
    let known = object.keys().filter(|it| is_for_a_column(it)).count();
    object.keys().any(|it| is_for_words(it)) && known * 2 > object.len()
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
