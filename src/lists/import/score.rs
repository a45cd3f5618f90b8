//! How good a reading is. A line earns about 1 if it gives sound words, and each general sign adds
//! or takes a little. Two readings can then be compared by the lines on which they differ.

use std::collections::HashSet;

use crate::game::spelling::is_mark;
use crate::game::{Secret, SecretError};

use super::context::Context;
use super::grid::Grid;
use super::header::ColumnKind;
use super::layout::{Item, Layout};
use super::line::{CutLine, Role};
use super::text::cut::Cut;
use super::text::markers::{self, Risk};
use super::text::{
    has_digits, is_sentence, mean, median, most, names, share, starts_with_capital, word_count,
};

/// Readings that differ by less than this for each line in dispute are put to the user.
pub const CLOSE: f32 = 0.07;
/// What a line earns that is no entry: less than a sound word, and more than a poor one.
const LEFT_OUT: f32 = 0.85;
/// A note is told by more signs than a heading is.
const NOTE: f32 = 0.92;
/// A line that could be a header is a little more likely to be one than a word.
const HEADER: f32 = 1.03;

/// One reading of a table's first rows.
pub struct Trial<'a> {
    pub grid: &'a Grid<'a>,
    pub cut: &'a Cut,
    pub layout: Layout,
    pub items: &'a [Item],
    pub context: Context<'a>,
}

fn given(is_so: bool, weight: f32) -> f32 {
    if is_so { weight } else { 0.0 }
}

impl Trial<'_> {
    /// The mean for each line.
    pub fn score(&self) -> f32 {
        let usual_length = median(self.items.iter().map(|it| word_count(&it.entry.word)));
        let mut seen = HashSet::new();
        let mut item = |Item { entry, .. }: &Item| {
            let is_repeat = !seen.insert(entry.word.to_lowercase());
            let begins_with_sign = entry.clue.starts_with([':', '>', '=', '-', '.', '/', '|'])
                || markers::strip(&entry.clue, Risk::None) != entry.clue;
            self.word(&entry.word, usual_length) * (1.0 - given(is_repeat, 0.5))
                - given(begins_with_sign, 0.1)
        };
        let (for_cut, for_layout) = (self.for_cut(), self.for_layout());
        let line = |items: &[Item]| {
            let line = &self.grid.lines[items[0].line];
            let is_cut = line.fields.len() > 1;
            let hides_tab = line.hides_tab && (self.layout != Layout::EntryInEachCell || !is_cut);
            mean(items.iter().map(&mut item)) + given(is_cut, for_cut) - given(hides_tab, 0.4)
                + given(
                    is_cut || !matches!(self.layout, Layout::Columns { word: 0, .. }),
                    for_layout,
                )
        };
        let earned: Vec<_> = self.items.chunk_by(|a, b| a.line == b.line).map(line).collect();
        // A word's second line earns what the words do.
        let silent = (self.grid.entries().count() - earned.len()) as f32
            * given(self.layout == Layout::TwoLines, mean(earned.clone()));
        let others = self.grid.lines.iter().map(|line| match line.role {
            Role::Entry => 0.0,
            Role::Header => HEADER,
            Role::Note if !line.hides_tab => NOTE,
            _ => LEFT_OUT - given(line.hides_tab, 0.4),
        });
        (earned.into_iter().chain(others).sum::<f32>() + silent)
            / self.grid.lines.len().max(1) as f32
    }

    /// From 0 to 1: whether it is valid, short, like the rest, and free of what should have been cut.
    fn word(&self, word: &str, usual_length: usize) -> f32 {
        let validity = match Secret::new(word, self.context.language) {
            Ok(_) => 1.0,
            Err(SecretError::ForeignLetter(_) | SecretError::NoLetters) => 0.6,
            Err(_) => 0.0,
        };
        let unlikeness = word_count(word).max(1).abs_diff(usual_length).min(5) as f32;
        let length = 1.0 - 0.04 * (usual_length.clamp(1, 5) - 1) as f32 - 0.06 * unlikeness;
        let flaws = [
            (has_separator(word), 0.4),
            (word.contains([':', '–', '—']), 0.75),
            (word.matches(", ").count() > usize::from(*self.cut == Cut::Delimiter('\t')), 0.85),
            (word.contains('/') || word.ends_with('.'), 0.9),
            (has_digits(word), 0.8),
            (names::is_numbered_section(word), 0.5),
        ];
        flaws
            .iter()
            .filter(|(has, _)| *has)
            .fold(validity * length, |score, (_, cost)| score * cost)
    }

    /// A sign that words themselves may hold is the less likely a separator, the fewer lines have it.
    fn for_cut(&self) -> f32 {
        let cut_lines = || self.grid.entries().filter(|it| it.fields.len() > 1);
        let rarity = share(self.grid.entries(), |it| it.fields.len() == 1);
        // `Easy come, easy go`
        let runs_on = share(cut_lines(), |it| {
            word_count(it.cell(0)) > 1
                && starts_with_capital(it.cell(0))
                && !starts_with_capital(it.cell(1))
        });
        match self.cut {
            Cut::Nowhere | Cut::Delimiter('\t') | Cut::Gap | Cut::Numbers | Cut::Remark => 0.0,
            Cut::Delimiter(',') if self.is_typed() => -0.45 * rarity - 0.2 * runs_on,
            Cut::Delimiter(_) => -0.1 * rarity,
            Cut::Sign(sign) if sign == "/" => {
                -0.02 - (0.1 + 0.2 * rarity) * share(cut_lines(), |it| !it.text().contains(' '))
            }
            Cut::Sign(_) | Cut::Dash => -0.02 - 0.2 * rarity,
            Cut::FirstSign => -0.15 - 0.45 * rarity - 0.2 * runs_on,
            Cut::Spaces => {
                let is_phrase = |it: &CutLine| {
                    it.lettered().any(|(_, word)| word.len() < 3 || names::LINKING_WORDS.has(word))
                };
                let length = mean(cut_lines().map(|it| it.lettered().count() as f32));
                -0.1 * (5.0 - length).max(0.5) - 0.2 * share(cut_lines(), is_phrase) - 0.4 * rarity
            }
        }
    }

    fn for_layout(&self) -> f32 {
        let (items, lines) = (self.items, self.grid.entries().count());
        let side_by_side = given(self.heads_several_lists(), 0.4);
        match self.layout {
            Layout::Columns { word, clue } => {
                let is_one_long_line =
                    lines == 1 && self.grid.header.is_none() && self.grid.columns.len() > 2;
                self.for_word_column(word)
                    - self.unread_words(word, clue)
                    - given(is_one_long_line, 0.15)
            }
            Layout::EveryCell => self.for_every_cell() + side_by_side - self.unlikeness(),
            Layout::Answers => -0.01 - self.unlikeness(),
            Layout::Pairs => {
                let has_clues = share(items, |it| {
                    is_sentence(&it.entry.clue) || self.named(ColumnKind::Clues) > 1
                });
                side_by_side - 0.3 + 0.45 * has_clues
            }
            Layout::EntryInEachCell => {
                side_by_side - 0.4 + 0.37 * share(items, |it| !it.entry.clue.is_empty())
            }
            Layout::ListInEachLine { words } => {
                let is_named = words.map_or(self.named(ColumnKind::Words) > 1, |at| {
                    self.kind(at) == ColumnKind::Words
                });
                let labels: HashSet<_> = items.iter().map(|it| &it.label).collect();
                let is_week = |it: &Item| names::is_section(&it.label) && labels.len() * 2 > lines;
                let is_title = |it: &Item| {
                    starts_with_capital(&it.label) && !starts_with_capital(&it.entry.word)
                };
                let stands_out =
                    share(items, is_title) * if items.len() >= 3 * lines { 0.2 } else { 0.0 };
                -0.17
                    + 0.4 * share(items, is_week)
                    + stands_out
                    + given(is_named && items.len() > 2 * lines, 0.6)
                    - given(words.is_none() && self.has_roles() && !is_named, 1.0)
            }
            Layout::TwoLines => {
                let is_card = |Item { entry, .. }: &Item| {
                    let is_longer = word_count(&entry.clue)
                        > word_count(&entry.word) + usize::from(!is_sentence(&entry.clue));
                    is_longer && !has_separator(&entry.clue)
                };
                let is_even = items.len() > 1 && lines < items.len() * 4;
                -0.45 + 0.45 * share(items, is_card) - given(!is_even, 0.3)
            }
        }
    }

    /// What its header calls it, whether it comes first, and how it fits the dictionary.
    fn for_word_column(&self, column: usize) -> f32 {
        let own = ColumnKind::InLanguage(Some(self.context.language));
        let by_name = match self.kind(column) {
            kind if kind == own => 0.5,
            ColumnKind::Words => 0.3,
            ColumnKind::InLanguage(_) if self.named(own) == 0 => 0.2,
            ColumnKind::Unknown | ColumnKind::Vague | ColumnKind::OneList => 0.0,
            _ => -0.4,
        };
        // `R2D2: A droid` has no column to spare.
        let has_spare = !self.defines() || self.grid.lettered_columns().count() > 2;
        let is_label = |at| {
            (has_spare && self.grid.is_label(at))
                || most(self.grid.cells(at), names::is_numbered_section)
                || matches!(self.kind(at), ColumnKind::Groups | ColumnKind::Bookkeeping)
        };
        let is_first = self.grid.lettered_columns().take_while(|&at| at < column).all(is_label);
        if self.defines() && *self.cut != Cut::Sign("=".into()) {
            return by_name - given(!is_first, 0.3);
        }
        let fit = |at| self.fit(self.grid.cells(at));
        let best_fit = self.grid.lettered_columns().map(fit).fold(0.0, f32::max);
        by_name - given(!is_first, 0.13) - 0.22 * (best_fit - fit(column))
    }

    /// What could be more words, and is passed over or run into the clue. A header would explain it.
    fn unread_words(&self, word: usize, clue: Option<usize>) -> f32 {
        let could_be_word = |&(at, cell): &(usize, &str)| {
            at > word && !is_sentence(cell) && !names::is_grammar(cell)
        };
        let unread = |line: &CutLine| match line.lettered().filter(could_be_word).count().min(4)
            as f32
        {
            _ if clue.is_some_and(|at| {
                is_sentence(line.cell(at)) && (line.is_typed || at == word + 1)
            }) =>
            {
                0.0
            }
            count if clue == Some(word + 1) => {
                (count - 1.0).max(0.0) * if line.is_typed && line.has_commas { 0.1 } else { 0.06 }
            }
            count => count * 0.07,
        };
        given(
            self.grid.columns.iter().all(|it| it.kind == ColumnKind::Unknown),
            mean(self.grid.entries().filter(|it| it.has_several()).map(unread)),
        )
    }

    fn for_every_cell(&self) -> f32 {
        let (lines, width) = (self.grid.entries().count(), self.grid.lettered_columns().count());
        let by_shape = match (lines, width) {
            (2.., _) if self.defines() && (width < 3 || *self.cut != Cut::Dash) => -0.3,
            (_, 0 | 1) => -0.02,
            (1, _) if !self.defines() && *self.cut != Cut::Spaces => {
                given(!self.items.iter().any(|it| it.entry.word.contains(':')), 0.1)
            }
            (_, 2) if !matches!(self.cut, Cut::Numbers | Cut::Sign(_)) => -0.04,
            _ => 0.0,
        };
        let numbers: Option<HashSet<_>> = self.items.iter().map(|it| it.number).collect();
        let sentences = share(self.items, |it| is_sentence(&it.entry.word));
        by_shape - 0.1 * sentences + given(numbers.is_some_and(|it| it.len() > lines), 0.2)
            - given(
                self.has_roles()
                    || self.grid.lettered_columns().any(|at| self.kind(at) == ColumnKind::Groups),
                0.4,
            )
    }

    /// How far the later words of each line are from being more of the first ones.
    fn unlikeness(&self) -> f32 {
        let lines: Vec<_> = self.items.chunk_by(|a, b| a.line == b.line).collect();
        let habits = |place: usize| {
            let words = || {
                lines
                    .iter()
                    .filter_map(move |line| line.get(place))
                    .map(|it| it.entry.word.as_str())
            };
            let [sentences, digits, grammar] =
                [is_sentence, has_digits, names::is_grammar].map(|it| share(words(), it));
            let weight = words().count() as f32 / lines.len() as f32;
            (
                weight,
                [
                    sentences,
                    digits,
                    grammar,
                    0.4 * share(words(), starts_with_capital),
                    self.fit(words()),
                ],
            )
        };
        let (first, width) =
            (habits(0).1, lines.iter().map(|it| it.len()).max().unwrap_or(0).min(12));
        let distance = |(weight, other): (f32, [f32; 5])| {
            weight * first.iter().zip(other).map(|(a, b)| (a - b).abs()).sum::<f32>()
        };
        let distances = (1..width).map(habits).map(distance);
        // One odd word in a single line says little.
        0.25 * if lines.len() > 1 { distances.fold(0.0, f32::max) } else { mean(distances) }
    }

    /// How well they fit the dictionary, from 0 to 1. A few words say little.
    fn fit<'a>(&self, words: impl Iterator<Item = &'a str> + Clone) -> f32 {
        let known = words
            .clone()
            .filter(|it| !is_sentence(it))
            .map(|it| self.context.dictionary.share_of(it));
        known.sum::<f32>() / (words.count() + 2) as f32
    }

    /// Whether its header gives some column of text another part than holding words.
    fn has_roles(&self) -> bool {
        let is_other = |at| {
            matches!(
                self.kind(at),
                ColumnKind::Clues | ColumnKind::Bookkeeping | ColumnKind::InLanguage(_)
            )
        };
        self.grid.lettered_columns().any(is_other)
    }

    fn heads_several_lists(&self) -> bool {
        let is_dated = |at: usize| {
            has_digits(&self.grid.columns[at].name) && self.kind(at) == ColumnKind::Unknown
        };
        let lists = self
            .grid
            .lettered_columns()
            .filter(|&at| is_dated(at) || self.kind(at) == ColumnKind::OneList);
        lists.count() > 1 || self.named(ColumnKind::Words) > 1
    }

    fn is_typed(&self) -> bool {
        most(self.grid.entries().filter(|it| it.has_several()), |it| it.is_typed)
    }

    /// Whether the cut is at a sign that says "which means".
    fn defines(&self) -> bool {
        self.is_typed()
            && !matches!(self.cut, Cut::Delimiter(_) | Cut::Spaces)
            && *self.cut != Cut::Sign("/".into())
    }

    fn kind(&self, column: usize) -> ColumnKind {
        self.grid.columns.get(column).map_or(ColumnKind::Unknown, |it| it.kind)
    }

    fn named(&self, kind: ColumnKind) -> usize {
        self.grid.columns_of(kind).count()
    }
}

/// Whether it holds a sign that parts things, and that no word or phrase would have.
fn has_separator(word: &str) -> bool {
    let is_sign = |it: char| !it.is_alphanumeric() && !is_mark(it) && !" &'\"()!?,<".contains(it);
    word.contains(['|', '=', ';'])
        || word.split(',').skip(1).any(|after| !after.starts_with([' ', '0']))
        || word.split(|it| !is_sign(it)).any(|run| run.chars().count() > 1)
        || word.split(' ').any(|part| !part.is_empty() && part.chars().all(is_sign))
        || word.contains("- ")
        || word.contains(" -")
}
