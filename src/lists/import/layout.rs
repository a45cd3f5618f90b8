//! Where a grid has its words and clues: the layouts that it could have, and what each one gives.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::lists::entry::ListEntry;

use super::grid::Grid;
use super::header::ColumnKind;
use super::line::{CutLine, Role};
use super::text::cut::Cut;
use super::text::listing::{listed_in, words_in};
use super::text::markers::{self, Risk};
use super::text::{has_digits, has_letters, mean, most, names, trimming, word_count};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    /// Counted from 0.
    Columns {
        word: usize,
        clue: Option<usize>,
    },
    EveryCell,
    /// A line's cells are all answers to one entry.
    Answers,
    /// Columns of words, each with its clues beside it.
    Pairs,
    /// Each cell has a word, a sign and a clue.
    EntryInEachCell,
    /// A line is a list: its name, and then its words, in this column or else in all the rest.
    ListInEachLine {
        words: Option<usize>,
    },
    /// A word's clue is on the line below it.
    TwoLines,
}

/// A would-be entry, and where it was found.
pub struct Item {
    pub entry: ListEntry,
    /// Among the grid's lines.
    pub line: usize,
    pub column: usize,
    pub number: Option<u32>,
    /// What its line calls the list that it is in.
    pub label: String,
}

/// No more columns than this are tried for the words.
const TRIED_COLUMNS: usize = 8;
impl Layout {
    /// Those worth scoring, with the plainest first.
    pub fn plausible(grid: &Grid, cut: &Cut) -> Vec<Self> {
        let lettered = || grid.lettered_columns().take(TRIED_COLUMNS);
        let mut layouts: Vec<_> = lettered().map(|word| Self::with_words_in(word, grid)).collect();
        let lists_in = |&at: &usize| most(grid.cells(at), |it| listed_in(it).len() > 1);
        layouts.push(Self::EveryCell);
        layouts.extend(
            most(grid.entries(), |it| it.fields.len() > 1).then_some(Self::EntryInEachCell),
        );
        layouts
            .extend(lettered().filter(lists_in).map(|at| Self::ListInEachLine { words: Some(at) }));
        match lettered().count() {
            0 => layouts = vec![Self::Columns { word: 0, clue: None }],
            1 => layouts.push(Self::TwoLines),
            2 => {}
            count => {
                layouts.extend((count % 2 == 0).then_some(Self::Pairs));
                layouts.extend((*cut == Cut::Dash).then_some(Self::Answers));
                layouts.push(Self::ListInEachLine { words: None });
            }
        }
        layouts
    }

    /// With the likeliest column for their clues.
    pub fn with_words_in(word: usize, grid: &Grid) -> Self {
        // Those after the words come first.
        let others = || {
            (word + 1..grid.columns.len())
                .chain(0..word)
                .filter(|&at| grid.cells(at).next().is_some())
        };
        let kind = |at: usize| grid.columns[at].kind;
        let named = others().find(|&at| kind(at) == ColumnKind::Clues);
        let translated = || {
            others().find(|&at| {
                matches!(kind(at), ColumnKind::InLanguage(_) | ColumnKind::Words)
                    && kind(at) != kind(word)
            })
        };
        let could_be = |&at: &usize| {
            let is_code = |it: &str| {
                names::is_grammar(it)
                    || (at < word && (has_digits(it) || !has_letters(it)) && word_count(it) < 3)
            };
            let is_own = at > word && grid.header.is_none();
            matches!(kind(at), ColumnKind::Unknown | ColumnKind::Vague)
                && !most(grid.cells(at), is_code)
                && (is_own || !grid.is_label(at))
        };
        let is_typed = most(grid.entries().filter(|it| it.has_several()), |it| it.is_typed);
        let is_wordy = |&at: &usize| {
            at < grid.width() && mean(grid.cells(at).map(|it| word_count(it) as f32)) >= 2.0
        };
        let unnamed = || {
            others()
                .filter(could_be)
                .find(|at| is_typed || is_wordy(at))
                .or_else(|| others().find(could_be))
        };
        Self::Columns { word, clue: named.or_else(translated).or_else(unnamed) }
    }

    pub fn items(self, grid: &Grid) -> Vec<Item> {
        let (mut items, mut label) = (Vec::<Item>::new(), String::new());
        let (groups, width) = (self.group_column(grid), grid.width());
        let has_gaps = grid.entries().skip(1).any(|it| it.row.follows_gap);
        let others = grid.columns_of(ColumnKind::OtherAnswers).next();
        for (index, line) in grid.lines.iter().enumerate() {
            let is_clue = |last: &Item| {
                self == Self::TwoLines
                    && line.role == Role::Entry
                    && !line.row.follows_gap
                    && !line.is_marked
                    && (last.entry.clue.is_empty() || has_gaps)
            };
            if let Some(last) =
                items.last_mut().filter(|it| line.role == Role::Continuation || is_clue(it))
            {
                let more = trimming::without_markup(&line.text(), grid.is_html);
                last.entry.clue += if last.entry.clue.is_empty() { "" } else { " " };
                last.entry.clue += &more;
            } else if line.role == Role::Entry {
                // A merged cell has its text only in its first row.
                if let Some(own) = self.label_of(line, groups, grid) {
                    label = own;
                }
                for (column, word, clue) in self.words_of(line, grid, width) {
                    let mut entry = trimming::entry(&word, &clue, grid.is_html);
                    entry.others.extend(
                        others.into_iter().flat_map(|at| ListEntry::answers_in(line.cell(at))),
                    );
                    let number = line.fields.get(column).and_then(|it| it.number);
                    items.push(Item { entry, line: index, column, number, label: label.clone() });
                }
            }
        }
        items
    }

    /// The column, the word and the clue of each entry in the line.
    fn words_of(self, line: &CutLine, grid: &Grid, width: usize) -> Vec<(usize, String, String)> {
        let alone = |(at, cell)| {
            words_in(cell).into_iter().map(move |it| (at, it.to_owned(), String::new()))
        };
        match self {
            Self::Columns { word, clue } => {
                let clue = clue.map(|at| {
                    line.clue(
                        at,
                        at > word && (line.is_typed || (at + 1 >= width && line.has_commas)),
                    )
                });
                vec![(word, line.cell(word).to_owned(), clue.unwrap_or_default())]
            }
            Self::EveryCell
                if line.is_typed && line.has_commas && line.row.cells[0].ends_with('.') =>
            {
                alone((0, &line.row.cells[0])).collect()
            }
            Self::EveryCell => line.lettered().flat_map(alone).collect(),
            Self::Answers => vec![(
                0,
                Vec::from_iter(line.lettered().map(|(_, it)| it)).join(" / "),
                String::new(),
            )],
            Self::Pairs => {
                let columns: Vec<_> = grid.lettered_columns().collect();
                let pairs = columns.chunks_exact(2).filter(|it| !line.cell(it[0]).is_empty());
                pairs
                    .map(|it| (it[0], line.cell(it[0]).to_owned(), line.clue(it[1], false)))
                    .collect()
            }
            Self::EntryInEachCell => {
                let split = |(at, cell): (usize, &str)| {
                    let (word, clue) = Cut::FirstSign
                        .find(cell)
                        .map_or((cell, ""), |it| (&cell[..it.start], &cell[it.end..]));
                    (at, markers::strip(word, Risk::None).to_owned(), clue.to_owned())
                };
                line.lettered()
                    .flat_map(|(at, cell)| cell.lines().map(move |it| (at, it)))
                    .map(split)
                    .collect()
            }
            Self::ListInEachLine { words: Some(at) } => listed_in(line.cell(at))
                .into_iter()
                .map(|it| (at, it.to_owned(), String::new()))
                .collect(),
            Self::ListInEachLine { words: None } => {
                let has_words = |&(at, _): &(usize, &str)| {
                    at > label_column(line) && grid.columns.get(at).is_none_or(|it| !it.describes)
                };
                line.lettered().filter(has_words).flat_map(alone).collect()
            }
            Self::TwoLines => {
                line.lettered().map(|(at, it)| (at, it.to_owned(), String::new())).collect()
            }
        }
    }

    /// The column that says which list each line belongs to.
    fn group_column(self, grid: &Grid) -> Option<usize> {
        let (Self::Columns { word, .. } | Self::ListInEachLine { words: Some(word) }) = self else {
            return None;
        };
        let is_unnamed_group = |&at: &usize| {
            // Articles repeat too, but not in one run each.
            let mut runs: Vec<_> = grid.cells(at).collect();
            runs.dedup();
            grid.columns[at].has_letters
                && grid.is_label(at)
                && runs.iter().collect::<HashSet<_>>().len() == runs.len()
        };
        let named = || grid.columns_of(ColumnKind::Groups).filter(|&at| at != word);
        // Of `Term` and `Week`, the finer.
        let finest = named()
            .max_by_key(|&at| (grid.cells(at).collect::<HashSet<_>>().len(), usize::MAX - at));
        finest.or_else(|| (0..word.min(grid.columns.len())).find(is_unnamed_group))
    }

    fn label_of(self, line: &CutLine, groups: Option<usize>, grid: &Grid) -> Option<String> {
        let is_list =
            matches!(self, Self::ListInEachLine { words } if words != Some(label_column(line)));
        let column = groups.or(is_list.then(|| label_column(line)))?;
        match (line.cell(column), grid.columns.get(column)) {
            ("", _) => None,
            (number, Some(header)) if !has_letters(number) => {
                Some(format!("{} {number}", header.name).trim().to_owned())
            }
            (label, _) => Some(label.to_owned()),
        }
    }
}

fn label_column(line: &CutLine) -> usize {
    line.filled().next().map_or(0, |(at, _)| at)
}
