//! Sorts a grid's entries into the lists that its headings, labels or columns name.

use std::collections::{HashMap, HashSet};

use crate::lists::entry::ListEntry;
use crate::sorting::Order;

use super::grid::Grid;
use super::header::ColumnKind;
use super::layout::{Item, Layout};
use super::line::{CutLine, Role};
use super::text::{names, trimming};

/// An entry with the number of its line, or 0.
pub type Found = (usize, ListEntry);

#[derive(Default)]
pub struct Section {
    /// Empty if nothing names it.
    pub name: String,
    pub entries: Vec<Found>,
}

/// In the order in which they begin. None is empty.
pub fn of(grid: &Grid, layout: Layout) -> Vec<Section> {
    let names = names_in_force(grid, layout);
    let (mut sections, mut places) = (Vec::<(String, Vec<Item>)>::new(), HashMap::new());
    for item in layout.items(grid) {
        let InForce { heading, header } = names[item.line];
        // A name that is merged over several columns stands in the first.
        let above =
            header.and_then(|it| it.filled().take_while(|(at, _)| *at <= item.column).last());
        let name = match above {
            _ if !item.label.is_empty() => item.label.clone(),
            Some((_, name)) => name.to_owned(),
            None => heading.map(title_of).unwrap_or_default(),
        };
        let place = *places.entry(name.clone()).or_insert(sections.len());
        if place == sections.len() {
            sections.push((name, Vec::new()));
        }
        sections[place].1.push(item);
    }
    let section = |(name, mut items): (String, Vec<Item>)| {
        put_in_order(&mut items, grid);
        let entries =
            items.into_iter().map(|it| (grid.lines[it.line].row.line, it.entry)).collect();
        Section { name, entries }
    };
    sections.into_iter().map(section).collect()
}

pub fn title_of(line: &CutLine) -> String {
    trimming::without_markup(&line.text(), false).trim_end_matches([':', ' ']).to_owned()
}

#[derive(Clone, Copy, Default)]
struct InForce<'a> {
    heading: Option<&'a CutLine<'a>>,
    /// A header whose columns are lists.
    header: Option<&'a CutLine<'a>>,
}

/// For each line.
fn names_in_force<'a>(grid: &'a Grid<'a>, layout: Layout) -> Vec<InForce<'a>> {
    let is_week =
        |line: &CutLine| line.role == Role::Heading && names::is_numbered_section(&line.text());
    // Among weeks, a heading such as "Challenge words" begins no list.
    let heads_entries = |pair: &[CutLine]| is_week(&pair[0]) && pair[1].role == Role::Entry;
    let has_weeks = grid.lines.iter().filter(|it| is_week(it)).count() > 1
        || grid.lines.windows(2).any(heads_entries);
    let is_side_by_side =
        matches!(layout, Layout::EveryCell | Layout::Pairs | Layout::EntryInEachCell);
    let names_roles = |line: &CutLine| {
        let is_role = |at: usize| {
            grid.columns
                .get(at)
                .is_some_and(|it| it.kind == ColumnKind::Words && it.name == line.cell(at))
        };
        line.filled().any(|(at, _)| is_role(at))
    };
    let mut now = InForce::default();
    let step = |line: &'a CutLine| {
        match line.role {
            Role::Heading if is_week(line) => now = InForce { heading: Some(line), header: None },
            Role::Heading if !has_weeks => now.heading = Some(line),
            Role::Header if is_side_by_side && line.filled().count() > 1 && !names_roles(line) => {
                now.header = Some(line)
            }
            _ => {}
        }
        now
    };
    grid.lines.iter().map(step).collect()
}

/// Words that stand side by side go by their numbers, or else down the columns of a tall table.
fn put_in_order(items: &mut [Item], grid: &Grid) {
    let numbers: Option<HashSet<_>> = items.iter().map(|it| it.number).collect();
    let columns: HashSet<_> = items.iter().map(|it| it.column).collect();
    let is_numbered = numbers.is_some_and(|it| it.len() == items.len());
    let is_tall = items.chunk_by(|a, b| a.line == b.line).count() >= columns.len();
    let is_table = !items.iter().any(|it| grid.lines[it.line].is_typed);
    if columns.len() > 1 && (is_numbered || is_tall && is_table) {
        items.order_by_key(|it| (it.number.filter(|_| is_numbered), it.column));
    }
}
