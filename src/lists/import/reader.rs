//! Reads each table of a source in its best way, and gathers the entries.

use std::ops::RangeInclusive;

use crate::game::Language;
use crate::game::spelling::tidy;
use crate::lists::entry::ListEntry;
use crate::lists::list::{MAX_ENTRIES, RowChecker, RowFault};

use super::context::{Context, KnownWords, LanguageNames};
use super::grid::Grid;
use super::header::ColumnKind;
use super::layout::Layout;
use super::limits::ListError;
use super::line::Role;
use super::outcome::{Alternative, Import, LeftOut, PartName, SkipReason};
use super::readings::{self, Reading, Scored};
use super::sections::{self, Found, Section};
use super::source::{Source, Table};
use super::text::cells::Cells;
use super::text::cut::Cut;
use super::text::{is_sentence, most, names, share};

/// How many of a table's rows are judged. They are fewer where a source has many tables.
const SAMPLE_ROWS: RangeInclusive<usize> = 6..=80;
const SAMPLE_ROWS_IN_ALL: usize = 2000;
const MOST_READINGS: usize = 8;
const MOST_IN_DOUBT: usize = 3;
const EXAMPLES: usize = 4;

/// `chosen` is the user's answer. It goes for every table that would be read as the doubtful one.
pub fn read(
    source: &Source,
    context: Context,
    chosen: Option<&Reading>,
) -> Result<Import, ListError> {
    let mut import = Import { title: source.title.clone(), ..Import::default() };
    if source.is_exact {
        import.add_exact(source, context.language);
        return import.within_limit();
    }
    let unaided = KnownWords::default();
    // This game's own downloads say their language, and have their words first.
    let context = Context {
        dictionary: if source.language.is_some() { &unaided } else { context.dictionary },
        ..context
    };
    let sample = (SAMPLE_ROWS_IN_ALL / source.tables.len().max(1))
        .clamp(*SAMPLE_ROWS.start(), *SAMPLE_ROWS.end());
    let rank = |table| (table, readings::rank(table, sample, source.is_html, context));
    let tables: Vec<(&Table, Vec<Scored>)> = source.tables.iter().map(rank).collect();
    let has_words = tables.iter().any(|(table, ranked)| !is_prose(table, &ranked[0]));
    let is_notes = |table, ranked: &[Scored]| has_words && is_prose(table, &ranked[0]);
    let lead = (tables.iter().rev().filter(|(table, ranked)| !is_notes(table, ranked)))
        .max_by_key(|(table, ranked)| (ranked.iter().any(|it| it.is_close), table.rows.len()));
    let Some((lead_table, lead)) = lead else { return Ok(import) };
    import.readings = alternatives(lead, chosen);
    import.reading = Some(chosen.unwrap_or(&lead[0].reading).clone());

    for (table, ranked) in &tables {
        let reading =
            chosen.filter(|_| ranked[0].reading == lead[0].reading).unwrap_or(&ranked[0].reading);
        let mut grid = reading.grid(table, source.is_html, context);
        if is_notes(table, ranked) {
            grid.lines
                .iter_mut()
                .filter(|it| it.role != Role::Heading)
                .for_each(|it| it.role = Role::Note);
        }
        if std::ptr::eq(*table, *lead_table) {
            import.describe_columns(&grid, reading.layout);
        }
        import.add_table(table, &grid, reading.layout, context.language);
        import = import.within_limit()?;
    }
    if import.parts.iter().filter(|(part, _)| !part.name.is_empty()).count() < 2
        || import.parts.len() * 2 > import.entries.len()
    {
        import.parts.clear();
    }
    // The first week's name is no name for the term.
    import.title.take_if(|title| import.parts.first().is_some_and(|(part, _)| part.name == *title));
    Ok(import)
}

/// With no dictionary, and only their own names for languages.
pub fn read_unaided(
    source: &Source,
    language: Language,
    chosen: Option<&Reading>,
) -> Result<Import, ListError> {
    let (dictionary, language_names) =
        (&KnownWords::default(), &LanguageNames::new(|_| Vec::new()));
    read(source, Context { language, dictionary, language_names }, chosen)
}

/// A sheet of instructions, or a document's introduction.
fn is_prose(table: &Table, best: &Scored) -> bool {
    let lines = table.rows.iter().filter(|row| !row.is_heading).map(|row| row.cells.concat());
    let has_clues = !table.is_lines()
        || matches!(best.reading.cut, Cut::Sign(_) | Cut::Dash | Cut::Delimiter('\t'));
    let is_sentences =
        share(lines, |it| is_sentence(&it) && it.trim_end().ends_with(['.', ':', '!', ','])) >= 0.5;
    best.lines.iter().all(Vec::is_empty) || best.score < 0.5 || (is_sentences && !has_clues)
}

fn alternatives(ranked: &[Scored], chosen: Option<&Reading>) -> Vec<Alternative> {
    let rival = ranked.iter().find(|it| it.is_close).filter(|_| chosen.is_none());
    let first_dispute =
        rival.and_then(|it| it.lines.iter().zip(&ranked[0].lines).position(|(a, b)| a != b));
    let alternative = |(place, it): (usize, &Scored)| Alternative {
        reading: it.reading.clone(),
        examples: it
            .lines
            .iter()
            .skip(first_dispute.unwrap_or(0))
            .flatten()
            .take(EXAMPLES)
            .cloned()
            .collect(),
        is_in_doubt: rival.is_some()
            && (place == 0 || it.is_close)
            && place < MOST_IN_DOUBT.max(1 + ranked.iter().position(|it| it.is_close).unwrap_or(0)),
    };
    ranked
        .iter()
        .enumerate()
        .filter(|(place, it)| *place < MOST_READINGS || it.is_close)
        .map(alternative)
        .collect()
}

fn language_of(grid: &Grid, column: usize) -> Option<Language> {
    match grid.columns.get(column)?.kind {
        ColumnKind::InLanguage(language) => language,
        _ => None,
    }
}

impl Import {
    fn within_limit(self) -> Result<Self, ListError> {
        if self.entries.len() > MAX_ENTRIES { Err(ListError::TooManyEntries) } else { Ok(self) }
    }

    fn describe_columns(&mut self, grid: &Grid, layout: Layout) {
        let label = |at: usize| match grid.columns[at].name.as_str() {
            "" => tidy(grid.cells(at).next().unwrap_or_default()),
            name => name.to_owned(),
        };
        self.columns = (0..grid.columns.len()).map(label).collect();
        let could_be_words =
            grid.lettered_columns().filter(|&at| !most(grid.cells(at), is_sentence));
        self.weighs_columns =
            could_be_words.count() > 1 && grid.columns_of(ColumnKind::Words).next().is_none();
        if let Layout::Columns { word, .. } = layout {
            self.language = language_of(grid, word);
        }
    }

    fn add_table(&mut self, table: &Table, grid: &Grid, layout: Layout, language: Language) {
        for line in &grid.lines {
            let reason = match line.role {
                Role::Entry | Role::Continuation => continue,
                Role::Header => SkipReason::Header,
                Role::Heading => SkipReason::Heading,
                Role::Note => SkipReason::Note,
            };
            let word = sections::title_of(line);
            self.left_out.push(LeftOut { line: line.row.line, word, clue: String::new(), reason });
        }
        let top = grid
            .lines
            .iter()
            .take_while(|it| it.role != Role::Entry)
            .find(|it| it.role == Role::Heading);
        if self.entries.is_empty() && self.title.is_none() {
            self.title =
                top.map(sections::title_of).filter(|it| !it.is_empty() && !it.ends_with('.'));
        }
        let clue_language = match layout {
            Layout::Columns { clue: Some(column), .. } => {
                language_of(grid, column).filter(|it| *it != language)
            }
            _ => None,
        };
        let sections = sections::of(grid, layout);
        let is_one_list = sections.len() == 1;
        for Section { name, mut entries } in sections {
            let part = match name {
                name if !is_one_list && !name.is_empty() => {
                    PartName { term: table.name.clone(), name }
                }
                name if table.name.is_empty()
                    || (names::is_numbered_section(&name)
                        && !names::is_numbered_section(&table.name)) =>
                {
                    PartName { term: String::new(), name }
                }
                _ => PartName { term: String::new(), name: table.name.clone() },
            };
            for (_, entry) in entries.iter_mut().filter(|(_, it)| !it.clue.is_empty()) {
                entry.clue_language = clue_language;
            }
            self.add_part(part, entries, language);
        }
    }

    fn add_part(&mut self, name: PartName, entries: Vec<Found>, language: Language) {
        let (start, mut checker) = (self.entries.len(), RowChecker::new(language));
        for (line, entry) in entries {
            let reason = match checker.check(&entry) {
                Ok(_) => {
                    self.lines.push(line);
                    self.entries.push(entry);
                    continue;
                }
                Err(_) if entry.word.is_empty() && entry.clue.is_empty() => continue,
                Err(RowFault::Duplicate) => SkipReason::Duplicate,
                Err(RowFault::Unplayable(_)) => SkipReason::Unplayable,
            };
            self.left_out.push(LeftOut { line, word: entry.word, clue: entry.clue, reason });
        }
        self.parts
            .extend((self.entries.len() > start).then_some((name, start..self.entries.len())));
    }

    fn add_exact(&mut self, source: &Source, language: Language) {
        let rows = || source.tables.iter().flat_map(|table| &table.rows);
        self.title = rows().find(|row| row.is_heading).map(|row| row.cells.concat());
        let entries = rows().filter(|row| !row.is_heading).skip(1).map(|row| {
            let mut cells = Cells::new(&row.cells[0], '\t').map(|cell| cell.text());
            let [word, clue, others, code] = [(); 4].map(|()| cells.next().unwrap_or_default());
            let (others, clue_language) =
                (ListEntry::answers_in(&others).collect(), Language::from_code(&code));
            (row.line, ListEntry { id: 0, word, others, clue, clue_language })
        });
        self.add_part(PartName::default(), entries.collect(), language);
        self.parts.clear();
    }
}
