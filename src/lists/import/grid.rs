//! A table under one cut: its lines with their roles, and what is known of its columns.

use std::collections::HashSet;

use super::context::Context;
use super::header::{self, ColumnKind, Likelihood};
use super::line::{CutLine, Role};
use super::roles;
use super::source::TableRow;
use super::text::cut::Cut;
use super::text::markers::{self, Risk};
use super::text::{has_digits, has_letters, median, most, names, share, trimming, word_count};

/// Further columns are read only as more words.
const MAX_COLUMNS: usize = 64;
/// How many lines of title may stand above a header, and how many below it are compared with it.
const MAX_TITLE_LINES: usize = 6;
const COMPARED_LINES: usize = 30;

pub struct Grid<'a> {
    pub lines: Vec<CutLine<'a>>,
    pub columns: Vec<Column>,
    /// `None` if the table has no header.
    pub header: Option<Likelihood>,
    pub is_html: bool,
}

pub struct Column {
    pub name: String,
    pub kind: ColumnKind,
    /// Whether it could hold words, rather than numbers or nothing.
    pub has_letters: bool,
    /// Whether it says something of each line, as a date or a spelling rule does.
    pub describes: bool,
}

impl<'a> Grid<'a> {
    /// `own` is the format's own header. Without it, one is looked for if `seeks_header`.
    pub fn new(
        rows: &'a [TableRow],
        own: &[String],
        cut: &Cut,
        seeks_header: bool,
        context: Context,
    ) -> Self {
        let risk = usual_risk(rows);
        let mut lines: Vec<_> = rows.iter().map(|row| CutLine::new(row, cut, risk)).collect();
        roles::assign_by_wording(&mut lines);
        let found =
            (seeks_header && own.is_empty()).then(|| take_header(&mut lines, context)).flatten();
        let (header, names) = found.unzip();
        let (header, names) = (
            header.or((!own.is_empty()).then_some(Likelihood::Certain)),
            names.unwrap_or_else(|| own.to_vec()),
        );
        roles::assign_by_habits(&mut lines);

        let entries = || lines.iter().filter(|it| it.role == Role::Entry);
        let widths = entries().filter_map(|it| Some(it.filled().last()?.0 + 1));
        let width = widths.max().unwrap_or(0).max(names.len()).min(MAX_COLUMNS);
        let column = |at| {
            let name = names
                .get(at)
                .map(|it: &String| trimming::without_markup(it, false))
                .unwrap_or_default();
            let cells = entries().map(|it| it.cell(at)).filter(|it| !it.is_empty());
            let (kind, has_letters) =
                (ColumnKind::of(&name, context), share(cells.clone(), has_letters) >= 0.5);
            let describes = kind == ColumnKind::Bookkeeping
                || most(cells, |it| word_count(it) > 1 && !it.contains([',', '\n']));
            Column { name, kind, has_letters, describes }
        };
        let columns = (0..width).map(column).collect();
        let cells = || rows.iter().flat_map(|row| &row.cells);
        let is_html = cells().any(|it| trimming::has_html(it))
            || cells().filter(|it| it.contains("</")).count() > 1;
        Self { lines, columns, header, is_html }
    }

    pub fn entries(&self) -> impl Iterator<Item = &CutLine<'a>> + Clone {
        self.lines.iter().filter(|line| line.role == Role::Entry)
    }

    /// A column's cells, less the empty ones.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.entries().map(move |line| line.cell(column)).filter(|it| !it.is_empty())
    }

    pub fn lettered_columns(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.columns.len()).filter(|&at| self.columns[at].has_letters)
    }

    pub fn columns_of(&self, kind: ColumnKind) -> impl Iterator<Item = usize> + Clone {
        (0..self.columns.len()).filter(move |&at| self.columns[at].kind == kind)
    }

    /// Whether a column says what kind each line is, or numbers it: it has few values, or digits.
    pub fn is_label(&self, column: usize) -> bool {
        let values: HashSet<_> = self.cells(column).collect();
        values.len() * 3 <= self.entries().count() * 2 || most(values, has_digits)
    }

    /// How many columns the table is meant to have. A line with more has separators in its clue.
    pub fn width(&self) -> usize {
        let named = self.columns.iter().rposition(|it| !it.name.is_empty());
        let ends = self
            .entries()
            .filter(|it| it.has_several())
            .filter_map(|it| Some(it.filled().last()?.0));
        named.unwrap_or_else(|| median(ends)) + 1
    }
}

fn usual_risk(rows: &[TableRow]) -> Risk {
    let lines = rows
        .iter()
        .filter(|row| !row.is_heading)
        .filter_map(|row| row.cells.iter().find(|it| !it.is_empty()));
    let mut lines: Vec<_> = lines.take(COMPARED_LINES).map(String::as_str).collect();
    // Titles stand above the first number.
    lines.drain(
        ..lines
            .iter()
            .take(MAX_TITLE_LINES)
            .position(|it| markers::find(it).is_some())
            .unwrap_or(0),
    );
    let number = |line: &&str| line.split(' ').next()?.parse::<u32>().ok();
    let numbers: Vec<_> = lines.iter().map_while(number).collect();
    let counts_up =
        numbers.len() > 2 && numbers.windows(2).all(|it| it[1].checked_sub(it[0]) == Some(1));
    if counts_up { Risk::Much } else { markers::usual_risk(&lines) }
}

/// Marks the header, the titles above it and its repeats below, and gives its names.
fn take_header(lines: &mut [CutLine], context: Context) -> Option<(Likelihood, Vec<String>)> {
    let entries: Vec<_> =
        lines.iter().enumerate().filter(|(_, it)| it.role == Role::Entry).collect();
    let width = |line: &CutLine| line.filled().count();
    let header_at = |place: usize| {
        let (index, line) = entries[place];
        let below: Vec<_> =
            entries[place + 1..].iter().take(COMPARED_LINES).map(|(_, it)| *it).collect();
        let is_title = |(_, it): &(usize, &CutLine)| {
            width(it) < width(line)
                || it.text().contains(' ')
                    && !it.has_several()
                    && line.text().contains(char::is_uppercase)
        };
        let is_first = entries[..place].iter().all(is_title)
            && (width(line) > 1 || !below.iter().all(|it| it.has_several()));
        Some((index, header::likelihood(line, &below, context).filter(|_| is_first)?))
    };
    // A row of weeks may stand above the row that names their columns.
    let found: Vec<_> =
        (0..entries.len().min(MAX_TITLE_LINES)).filter_map(header_at).take(2).collect();
    let (index, likelihood) = *found.last()?;
    let names: Vec<_> = lines[index].fields.iter().map(|it| it.text.clone()).collect();
    for (at, line) in lines.iter_mut().enumerate().filter(|(_, it)| it.role == Role::Entry) {
        let is_repeat = line.fields.iter().map(|it| &it.text).eq(&names);
        let names_lists = line.lettered().count() > 1
            && line.lettered().all(|(_, it)| names::is_numbered_section(it));
        if at == index || is_repeat || names_lists {
            line.role = Role::Header;
        } else if at < index {
            line.role = Role::Heading;
        }
    }
    Some((likelihood, names))
}
