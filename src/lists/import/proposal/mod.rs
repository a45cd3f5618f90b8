//! Proposes a reading from a list's first rows, wherever the user has not chosen one.
//!
//! Each step takes the earlier ones as settled: the `top`, the `row_break`, the `separator`, the
//! `columns`, and last the `habits` that tell entries from headings.

mod columns;
mod guess;
mod habits;
mod header;
mod own_separator;
mod row_break;
mod separator;
mod top;

pub use habits::{Role, Surroundings};
pub use top::title_of;

use crate::game::Language;

use super::choices::Choices;
use super::cutter::{Cutter, Item, Lead, rows_of, split};
use super::doubt::{Doubt, Question};
use super::reading::{Columns, Reading, RowBreak, Separator};
use super::source::Source;
use super::text::cells::{MAX_COLUMNS, is_delimiter};
use super::text::markers::{self, Risk};
use super::text::remarks::Remarked;
use super::text::rows::Row;
use super::text::{commonest, markup, most, names};
use columns::Grid;
use guess::Suggestion;
use habits::Habits;
use header::Header;
use separator::Cut;
use top::Top;

pub struct Proposal<'a> {
    pub top: Top<'a>,
    pub cutter: Cutter,
    /// `None` where every row is known to be an entry.
    pub habits: Option<Habits>,
    /// Whether words that stand side by side run down the columns, rather than along the lines.
    pub reads_down: bool,
    pub column_labels: Vec<String>,
    pub doubts: Vec<Doubt>,
}

impl<'a> Proposal<'a> {
    pub fn new(source: &'a Source, language: Language, choices: &Choices) -> Self {
        let (top, sample) = Top::find(source);
        let is_by_program = source.delimiter.is_some();
        let all_lines: Vec<&str> = sample.iter().map(|row| row.text).collect();
        let lines = if is_by_program { all_lines.clone() } else { without_headings(&all_lines) };

        let row_break = match choices.row_break {
            Some(chosen) => Suggestion::sure(chosen),
            None if is_by_program || top.header().is_some() => Suggestion::sure(RowBreak::Line),
            None => row_break::propose(&lines, &all_lines),
        };
        let rows: Vec<&str> = lines.iter().flat_map(|it| rows_of(it, row_break.value)).collect();
        let (lead, marker_doubt) = lead(&rows, row_break.value, choices);
        let bare_rows: Vec<&str> = rows.iter().map(|row| lead.strip(row).trim_start()).collect();

        let cut = match choices.separator.clone() {
            Some(chosen) => Suggestion::sure(Cut::at(chosen)),
            None if row_break.value == RowBreak::TwoLines => {
                Suggestion::sure(Cut::at(Separator::Nothing))
            }
            None => {
                declared_cut(source, &top).or_else(|| merged_cells_cut(&rows, lead)).map_or_else(
                    || separator::propose(&bare_rows, declared_sign(&top)),
                    |separator| Suggestion::sure(Cut::at(separator)),
                )
            }
        };
        let Cut(separator, implied_columns) = cut.value;
        let names = top.header().map_or(&source.names, |header| &header.names);
        let is_table = match separator {
            Separator::Likeliest(_) => false,
            Separator::Sign(sign) if is_delimiter(sign) => true,
            _ => top.header().is_some_and(Header::is_of_a_table),
        };
        let width = width(&separator, if is_table { &rows } else { &bare_rows }, names);
        let reading = Reading { row_break: row_break.value, separator, ..Reading::default() };
        let mut cutter = Cutter { reading, lead, width, is_table };

        let grid = Grid::new(&rows, names, &cutter, language);
        let column_labels = grid.columns.iter().map(|it| it.label().to_owned()).collect();
        let columns =
            choices.columns.or(implied_columns).map_or_else(|| grid.propose(), Suggestion::sure);
        cutter.reading.columns = columns.value;

        let items = placed_items(&sample, &cutter);
        cutter.reading.drops_markers = lead.markers.is_some();
        cutter.reading.drops_remarks = choices.drops_remarks.unwrap_or_else(|| has_grammar(&items));
        cutter.reading.drops_markup = (choices.drops_markup)
            .unwrap_or_else(|| source.has_markup || most(&bare_rows, |it| markup::is_bold(it)));

        // The answer to one of these changes what the next would ask.
        let layout_doubt = row_break.doubt.or(cut.doubt).or(columns.doubt);
        let layout_doubt = layout_doubt.filter(|_| choices.columns.is_none());
        let has_headings = !is_by_program && row_break.value != RowBreak::TwoLines;
        Self {
            habits: has_headings.then(|| Habits::of(&items)),
            reads_down: reads_down(&lines, &cutter),
            doubts: layout_doubt.into_iter().chain(marker_doubt).collect(),
            top,
            cutter,
            column_labels,
        }
    }
}

/// The lines that show how entries are written. Headings have commas and colons of their own.
fn without_headings<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let (marked, unmarked): (Vec<&str>, Vec<&str>) =
        lines.iter().partition(|it| markers::find(it).is_some_and(|(risk, _)| risk == Risk::None));
    if marked.len() > 1 && marked.len() >= unmarked.len() {
        return marked;
    }
    let kept: Vec<_> =
        lines.iter().copied().filter(|it| !habits::is_plainly_a_heading(it)).collect();
    if kept.is_empty() { lines.to_vec() } else { kept }
}

fn lead(rows: &[&str], row_break: RowBreak, choices: &Choices) -> (Lead, Option<Doubt>) {
    let margin = Lead::margin_of(rows);
    let rows: Vec<_> = rows.iter().map(|row| Lead { margin, markers: None }.strip(row)).collect();
    let risk = markers::usual_risk(&rows);
    // "101 Dalmatians" and "12 Angry Men" start with numbers that do not count up.
    let is_doubtful =
        risk == Risk::Much && row_break != RowBreak::Number && !markers::counts_up(&rows);
    let markers = choices.drops_markers.unwrap_or(!is_doubtful).then_some(risk);
    let drops = Choices::of_markers;
    let example = rows.get(1).filter(|_| is_doubtful && choices.drops_markers.is_none());
    let doubt = example.map(|it| Doubt::new(Question::DropMarkers, it, drops(true), drops(false)));
    (Lead { margin, markers }, doubt)
}

/// The separator of a table, where the file or its header says what that is.
fn declared_cut(source: &Source, top: &Top) -> Option<Separator> {
    let is_telling =
        |it: &&Header| it.is_of_a_table() || (it.names.len() > 1 && it.sign().is_none());
    let by_header = top.header().filter(is_telling).map(|it| it.separator.clone());
    source.delimiter.map(Separator::Sign).or(by_header)
}

/// The separator of a table whose first column is filled in only where a group begins.
fn merged_cells_cut(rows: &[&str], lead: Lead) -> Option<Separator> {
    let starts = rows.iter().filter_map(|row| lead.strip(row).chars().next());
    let separator =
        Separator::Sign(*commonest(&Vec::from_iter(starts.filter(|&it| is_delimiter(it))))?);
    let filled =
        |row: &&str| split(row, &separator, MAX_COLUMNS).iter().filter(|it| !it.is_empty()).count();
    (filled(rows.first()?) > 2 && most(rows, |row| filled(row) > 1)).then_some(separator)
}

fn declared_sign(top: &Top) -> Option<char> {
    top.declared.map(|(_, sign)| sign).or_else(|| top.header()?.sign())
}

fn width(separator: &Separator, rows: &[&str], names: &[String]) -> usize {
    let counts = rows.iter().map(|row| split(row, separator, MAX_COLUMNS).len());
    let width = match separator {
        Separator::Likeliest(_) | Separator::Nothing | Separator::Space => None,
        Separator::Sign('\t') | Separator::Gap => counts.max(),
        // A clue in the last column may have commas that nobody quoted.
        _ if names.last().is_some_and(|it| names::CLUES.has(it)) => Some(names.len()),
        _ if !names.is_empty() => counts.max(),
        _ => commonest(counts),
    };
    width.unwrap_or(0).max(2)
}

fn placed_items<'a>(sample: &[Row<'a>], cutter: &Cutter) -> Vec<(Item<'a>, Surroundings)> {
    let mut placed = Vec::new();
    for (index, row) in sample.iter().enumerate() {
        let items = cutter.items(row.text);
        let place = Surroundings::of(
            index.checked_sub(1).map(|it| sample[it]),
            *row,
            sample.get(index + 1).copied(),
            &items,
        );
        placed.extend(items.into_iter().map(|item| (item, place)));
    }
    placed
}

/// Whether any word has its part of speech or its pronunciation beside it.
fn has_grammar(items: &[(Item, Surroundings)]) -> bool {
    let mut remarked = items.iter().filter_map(|(item, _)| Remarked::find(item.word.raw));
    remarked.any(|it| it.other_remark().is_none())
}

fn reads_down(lines: &[&str], cutter: &Cutter) -> bool {
    match (cutter.reading.row_break, cutter.reading.columns) {
        (RowBreak::Number, _) => row_break::numbering_step(lines) != Some(1),
        (RowBreak::Line | RowBreak::TwoLines, Columns::Single { .. }) => false,
        _ => lines.iter().all(|it| !it.contains(", ") && cutter.items(it).len() <= lines.len()),
    }
}
