//! Version 2's unsaved edits to a list: its text, and the choices that were made in its preview.

use std::collections::HashMap;

use serde::Deserialize;

use crate::game::spelling::tidy;
use crate::lists::draft::{Draft, Incoming};
use crate::lists::entry::ListEntry;
use crate::lists::import::{self, Cut, Import, Layout, Reading, Source};
use crate::records::storage::Storage;

use super::v2_list::{DRAFT, TextList};

/// What a draft has besides what a list has.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Preview {
    reading: PreviewReading,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PreviewReading {
    choices: Choices,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Choices {
    row_break: Option<RowBreak>,
    separator: Option<Separator>,
    columns: Option<Columns>,
    /// Whether a row is in, by its text.
    ticks: HashMap<String, bool>,
    /// What was retyped, by its column, a tab and its row's text.
    cells: HashMap<String, String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum RowBreak {
    Line,
    Sign(char),
    Number,
    TwoLines,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Separator {
    Nothing,
    Likeliest(Option<char>),
    Sign(char),
    Gap,
    Space,
    Prose,
    Text(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Columns {
    Single { word: usize, clue: Option<usize> },
    EveryCell,
    Pairs {},
}

pub fn remove(storage: &dyn Storage, id: &str) {
    storage.remove(&[DRAFT, id].concat());
}

/// Its text is back in the box, unless rows of it were mended: then it comes as rows.
pub fn find(storage: &dyn Storage, id: &str) -> Option<Draft> {
    let old: TextList = storage.load(&[DRAFT, id].concat())?;
    let preview: Preview = storage.load(&[DRAFT, id].concat()).unwrap_or_default();
    let (list, choices) = (old.without_entries()?, preview.reading.choices);
    let (source, language) = (Source::of_lines(&old.text), list.language);
    let proposed = import::read_unaided(&source, language, None).unwrap_or_default();
    let answer = proposed.reading.and_then(|it| choices.reading(&it));
    let draft =
        Draft { list, incoming: Incoming::Text(old.text.clone()), answer, ..Draft::default() };
    if choices.ticks.is_empty() && choices.cells.is_empty() {
        return Some(draft);
    }
    let import = import::read_unaided(&source, language, draft.answer.as_ref()).unwrap_or_default();
    Some(draft.with(&choices.mended(import, &old.text)))
}

impl Choices {
    fn reading(&self, proposed: &Reading) -> Option<Reading> {
        let cut = self.separator.as_ref().map(|separator| match *separator {
            Separator::Nothing => Cut::Nowhere,
            Separator::Likeliest(None) => Cut::FirstSign,
            Separator::Sign(sign) | Separator::Likeliest(Some(sign)) => cut_at(sign),
            Separator::Gap => Cut::Gap,
            Separator::Space => Cut::Spaces,
            Separator::Prose => Cut::Delimiter(','),
            Separator::Text(ref sign) => Cut::Sign(sign.clone()),
        });
        let layout = match (&self.columns, &self.separator) {
            (Some(Columns::Single { word, clue }), _) => {
                Some(Layout::Columns { word: *word, clue: *clue })
            }
            (Some(Columns::EveryCell), _) | (None, Some(Separator::Prose)) => {
                Some(Layout::EveryCell)
            }
            (Some(Columns::Pairs {}), _) => Some(Layout::Pairs),
            (None, _) => cut
                .as_ref()
                .filter(|it| **it != proposed.cut)
                .map(|_| Layout::Columns { word: 0, clue: Some(1) }),
        };
        let (cut, layout) = match self.row_break {
            Some(RowBreak::TwoLines) => (Some(Cut::Nowhere), Some(Layout::TwoLines)),
            Some(RowBreak::Number) => (Some(Cut::Numbers), Some(Layout::EntryInEachCell)),
            Some(RowBreak::Sign(sign)) => (Some(cut_at(sign)), Some(Layout::EntryInEachCell)),
            Some(RowBreak::Line) | None => (cut, layout),
        };
        (cut.is_some() || layout.is_some()).then(|| Reading {
            cut: cut.unwrap_or_else(|| proposed.cut.clone()),
            has_header: proposed.has_header,
            layout: layout.unwrap_or(proposed.layout),
        })
    }

    fn mended(&self, mut import: Import, text: &str) -> Import {
        let lines: Vec<_> = text.lines().map(tidy).collect();
        // A row was known by its line or, where a line had several, by its cell.
        let names = |line: usize, word: &str| {
            [lines.get(line.wrapping_sub(1)).cloned().unwrap_or_default(), word.to_owned()]
        };
        let tick =
            |line, word: &str| names(line, word).iter().find_map(|it| self.ticks.get(it).copied());
        let columns = match import.reading.as_ref().map(|it| it.layout) {
            Some(Layout::Columns { word, clue }) => {
                [Some(word), clue.or(self.columns.is_none().then_some(1))]
            }
            _ => [Some(usize::MAX), None],
        };
        let mut rows: Vec<_> = import.lines.iter().copied().zip(import.entries).collect();
        rows.retain(|(line, entry)| tick(*line, &entry.word) != Some(false));
        for it in import.left_out.extract_if(.., |it| tick(it.line, &it.word) == Some(true)) {
            let place = rows.partition_point(|(line, _)| *line <= it.line);
            rows.insert(place, (it.line, ListEntry::new(&it.word, &it.clue)));
        }
        let retyped = |(line, entry): (usize, ListEntry)| {
            let [word, clue] = columns.map(|column| {
                let column = column.map(|it| it.to_string()).unwrap_or_default();
                names(line, &entry.word)
                    .iter()
                    .find_map(|row| self.cells.get(&format!("{column}\t{row}")))
            });
            ListEntry {
                word: word.unwrap_or(&entry.word).clone(),
                clue: tidy(clue.unwrap_or(&entry.clue)),
                ..entry
            }
        };
        Import {
            entries: rows.into_iter().map(retyped).collect(),
            left_out: import.left_out,
            ..Import::default()
        }
    }
}

fn cut_at(sign: char) -> Cut {
    match sign {
        '-' => Cut::Dash,
        '\t' | ',' | ';' | '|' => Cut::Delimiter(sign),
        _ => Cut::Sign(sign.to_string()),
    }
}
