//! Version 2's unsaved edits to a list: its text, and the choices that were made in its preview.
//! `tests/fixtures/v2/drafts.json` has samples.

use serde_json::Value;

use crate::game::spelling::tidy;
use crate::lists::draft::{Draft, Incoming};
use crate::lists::entry::ListEntry;
use crate::lists::import::{self, Cut, Import, Layout, Reading, Source};
use crate::records::storage::Storage;

use super::v2_list::{DRAFT, TextList};

pub fn remove(storage: &dyn Storage, id: &str) {
    storage.remove(&[DRAFT, id].concat());
}

/// Its text is back in the box, unless rows of it were mended: then it comes as rows.
pub fn find(storage: &dyn Storage, id: &str) -> Option<Draft> {
    let json = storage.get(&[DRAFT, id].concat())?;
    let (old, whole): (TextList, Value) = (serde_json::from_str(&json).ok()?, json.parse().ok()?);
    let (list, choices) = (old.without_entries()?, &whole["reading"]["choices"]);
    let (source, language) = (Source::of_lines(&old.text), list.language);
    let read = |answer: Option<&Reading>| {
        import::read_unaided(&source, language, answer).unwrap_or_default()
    };
    let answer = read(None).reading.and_then(|proposed| reading(choices, proposed));
    let draft =
        Draft { list, incoming: Incoming::Text(old.text.clone()), answer, ..Draft::default() };
    let has_any = |name: &str| choices[name].as_object().is_some_and(|it| !it.is_empty());
    Some(match has_any("ticks") || has_any("cells") {
        true => draft.with(&mended(choices, read(draft.answer.as_ref()), &old.text)),
        false => draft,
    })
}

/// A choice is its name, or an object of its name and what goes with that.
fn choice(value: &Value) -> Option<(&str, &Value)> {
    let with_more = || value.as_object()?.iter().next().map(|(name, more)| (name.as_str(), more));
    value.as_str().map(|name| (name, value)).or_else(with_more)
}

fn cut_at(sign: &Value) -> Cut {
    match sign.as_str().map(|it| (it, it.parse())) {
        None => Cut::FirstSign,
        Some(("-", _)) => Cut::Dash,
        Some((_, Ok(sign @ ('\t' | ',' | ';' | '|')))) => Cut::Delimiter(sign),
        Some((sign, _)) => Cut::Sign(sign.to_owned()),
    }
}

fn reading(choices: &Value, proposed: Reading) -> Option<Reading> {
    let [row_break, separator, columns] =
        ["row_break", "separator", "columns"].map(|it| choice(&choices[it]));
    row_break.or(separator).or(columns)?;
    let cut = match (row_break, separator) {
        (Some(("two-lines", _)), _) | (_, Some(("nothing", _))) => Cut::Nowhere,
        (Some(("number", _)), _) => Cut::Numbers,
        (Some(("sign", sign)), _) => cut_at(sign),
        (_, Some(("gap", _))) => Cut::Gap,
        (_, Some(("space", _))) => Cut::Spaces,
        (_, Some(("prose", _))) => Cut::Delimiter(','),
        (_, Some((_, sign))) => cut_at(sign),
        (_, None) => proposed.cut.clone(),
    };
    let column = |value: &Value| value.as_u64().map(|it| it as usize);
    let layout = match (row_break, columns, separator) {
        (Some(("two-lines", _)), ..) => Layout::TwoLines,
        (Some(("number" | "sign", _)), ..) => Layout::EntryInEachCell,
        (_, Some(("single", it)), _) => {
            Layout::Columns { word: column(&it["word"])?, clue: column(&it["clue"]) }
        }
        (_, Some(("pairs", _)), _) => Layout::Pairs,
        (_, Some(_), _) | (.., Some(("prose", _))) => Layout::EveryCell,
        _ if cut == proposed.cut => proposed.layout,
        _ => Layout::Columns { word: 0, clue: Some(1) },
    };
    Some(Reading { cut, layout, ..proposed })
}

/// `ticks` says whether a row is in, and `cells` what was retyped, by its column, a tab and its row.
fn mended(choices: &Value, mut import: Import, text: &str) -> Import {
    let lines: Vec<_> = text.lines().map(tidy).collect();
    // A row was known by its line or, where a line had several, by its cell.
    let find = |kind: &str, prefix: &str, line: usize, word: &str| {
        let names = lines.get(line.wrapping_sub(1)).map(String::as_str).into_iter().chain([word]);
        names.into_iter().find_map(|name| choices[kind].get([prefix, name].concat()))
    };
    let tick = |line, word: &str| find("ticks", "", line, word).and_then(Value::as_bool);
    let mut rows: Vec<_> = import.lines.iter().copied().zip(import.entries).collect();
    rows.retain(|(line, entry)| tick(*line, &entry.word) != Some(false));
    for it in import.left_out.extract_if(.., |it| tick(it.line, &it.word) == Some(true)) {
        let place = rows.partition_point(|(line, _)| *line <= it.line);
        rows.insert(place, (it.line, ListEntry::new(&it.word, &it.clue)));
    }
    let columns = match import.reading.map(|it| it.layout) {
        Some(Layout::Columns { word, clue }) => {
            [Some(word), clue.or(choices["columns"].is_null().then_some(1))]
        }
        _ => [Some(usize::MAX), None],
    };
    let prefixes = columns.map(|column| column.map(|it| it.to_string()).unwrap_or_default() + "\t");
    let retyped = |(line, entry): (usize, ListEntry)| {
        let [word, clue] =
            prefixes.each_ref().map(|it| find("cells", it, line, &entry.word)?.as_str());
        ListEntry {
            word: tidy(word.unwrap_or(&entry.word)),
            clue: tidy(clue.unwrap_or(&entry.clue)),
            ..entry
        }
    };
    let entries = rows.into_iter().map(retyped).collect();
    Import { entries, left_out: import.left_out, ..Import::default() }
}
