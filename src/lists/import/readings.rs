//! Lists the plausible readings of a table, best first.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::lists::entry::ListEntry;
use crate::sorting::Order;

use super::context::Context;
use super::grid::Grid;
use super::header::Likelihood;
use super::layout::{Item, Layout};
use super::score::{CLOSE, Trial};
use super::source::{Table, TableRow};
use super::text::cut::Cut;
use super::text::start_of;

/// A longer line is judged by its start.
const SAMPLE_CHARACTERS: usize = 600;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub cut: Cut,
    pub has_header: bool,
    pub layout: Layout,
}

pub struct Scored {
    pub reading: Reading,
    /// For each line of the sample.
    pub score: f32,
    /// Whether it is near enough to the best to be asked about.
    pub is_close: bool,
    /// What each line of the sample gives.
    pub lines: Vec<Vec<ListEntry>>,
}

impl Reading {
    pub(super) fn grid<'a>(&self, table: &'a Table, is_html: bool, context: Context) -> Grid<'a> {
        let grid = Grid::new(&table.rows, &table.header, &self.cut, self.has_header, context);
        Grid { is_html: is_html || grid.is_html, ..grid }
    }
}

/// Judges by the first `sample` rows. No two of the readings give the same words, and there is always one.
pub fn rank(table: &Table, sample: usize, is_html: bool, context: Context) -> Vec<Scored> {
    let shortened = |row: &TableRow| TableRow {
        cells: row.cells.iter().map(|it| start_of(it, SAMPLE_CHARACTERS).to_owned()).collect(),
        ..*row
    };
    let rows = table.rows.iter().take(sample).map(shortened).collect();
    let table = Table { name: String::new(), header: table.header.clone(), rows };
    let lines = table.rows.iter().filter(|row| !row.is_heading).map(|row| row.cells[0].as_str());
    let cuts = if table.is_lines() { Cut::plausible(lines) } else { vec![Cut::Nowhere] };

    let mut all = Vec::new();
    for cut in cuts {
        for has_header in [cut != Cut::Spaces, false] {
            let mut reading = Reading { cut: cut.clone(), has_header, layout: Layout::EveryCell };
            let grid = reading.grid(&table, is_html, context);
            if cut != Cut::Nowhere && grid.entries().all(|line| line.fields.len() == 1) {
                break;
            }
            reading.has_header = grid.header.is_some();
            for layout in Layout::plausible(&grid, &cut) {
                let items = layout.items(&grid);
                let score =
                    Trial { grid: &grid, cut: &cut, layout, items: &items, context }.score();
                let lines = by_line(items, grid.lines.len());
                all.push(Scored {
                    reading: Reading { layout, ..reading.clone() },
                    score,
                    is_close: false,
                    lines,
                });
            }
            if grid.header != Some(Likelihood::Likely) {
                break;
            }
        }
    }
    // The sort is stable, so of two that tie the plainer comes first.
    all.order_by_key(|it| Reverse((it.score * 10_000.0) as usize));
    let mut distinct: Vec<Scored> = Vec::new();
    for mut next in all {
        if distinct.iter().all(|it| it.lines_in_dispute(&next) > 0) {
            next.is_close = distinct.first().is_some_and(|best| {
                (best.score - next.score) * (best.lines.len() as f32)
                    < CLOSE * best.lines_in_dispute(&next) as f32
            });
            distinct.push(next);
        }
    }
    distinct
}

impl Scored {
    fn lines_in_dispute(&self, other: &Self) -> usize {
        let is_same = |a: &ListEntry, b: &ListEntry| a.word == b.word && a.others == b.others;
        let differ = |(a, b): &(&Vec<_>, &Vec<_>)| {
            a.len() != b.len() || !a.iter().zip(*b).all(|(a, b)| is_same(a, b))
        };
        self.lines.iter().zip(&other.lines).filter(differ).count()
    }
}

fn by_line(items: Vec<Item>, count: usize) -> Vec<Vec<ListEntry>> {
    let mut lines = vec![Vec::new(); count];
    for item in items {
        lines[item.line].push(item.entry);
    }
    lines
}
