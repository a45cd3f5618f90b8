//! Everything that has been handed in: pupils by lists, and each pupil's own record.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use crate::records::lists;
use crate::records::results::PupilResult;
use crate::records::storage::Storage;
use crate::sorting::Order;

use super::mark_sheet::{MarkSheet, PupilRow};
use super::register::{Register, Who};
use super::spreadsheet::{SheetCell, Spreadsheet};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markbook {
    pub register: Register,
    /// The most recently worked on first.
    pub sheets: Vec<MarkSheet>,
}

/// One class's marks.
pub struct MarkTable<'a> {
    /// In date order.
    pub sheets: Vec<&'a MarkSheet>,
    /// Each pupil, with their earliest try at each of those.
    pub rows: Vec<(&'a Who, Vec<Option<&'a PupilRow>>)>,
}

/// A word that a pupil got wrong when they last met it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissedWord<'a> {
    pub word: &'a str,
    pub typed: &'a str,
    pub sheet: &'a MarkSheet,
}

impl Markbook {
    pub fn load(storage: &dyn Storage, by_name: impl Fn(&str, &str) -> Ordering) -> Self {
        let register = Register::load(storage);
        Self {
            sheets: MarkSheet::all(
                PupilResult::all(storage),
                &register,
                &lists::all(storage),
                by_name,
            ),
            register,
        }
    }

    fn by_date(&self) -> Vec<&MarkSheet> {
        let mut sheets = Vec::from_iter(&self.sheets);
        sheets.order_by_key(|sheet| {
            (sheet.date.clone(), sheet.rows.iter().map(|row| row.result.time).min())
        });
        sheets
    }

    fn rows(&self) -> impl Iterator<Item = (&MarkSheet, &PupilRow)> {
        self.sheets.iter().flat_map(|sheet| sheet.rows.iter().map(move |row| (sheet, row)))
    }

    /// Where `result` has been filed.
    pub fn find(&self, result: &PupilResult) -> Option<(&MarkSheet, &PupilRow)> {
        self.rows().find(|(_, row)| row.result.is_same(result))
    }

    pub fn pupil(&self, id: &str) -> Option<&Who> {
        self.register
            .pupil(id)
            .or_else(|| self.rows().map(|(_, row)| &row.who).find(|who| who.id == id))
    }

    /// Whoever has results and is not in the register.
    pub fn outsiders(&self) -> Vec<&Who> {
        let mut ids = HashSet::new();
        self.rows()
            .map(|(_, row)| &row.who)
            .filter(|who| who.class.is_none() && ids.insert(&who.id))
            .collect()
    }

    /// The results that the teacher has yet to place, the latest list's first.
    pub fn waiting(&self) -> Vec<(&MarkSheet, &PupilRow)> {
        self.rows().filter(|(_, row)| self.register.is_waiting(&row.result)).collect()
    }

    /// Whose a waiting result is likeliest to be: whoever that device's pupil was on another list,
    /// and then those whom the name fits or nearly fits.
    pub fn likely_owners(&self, waiting: &PupilRow) -> Vec<&Who> {
        let device = waiting.result.work.as_ref().map(|_| waiting.result.pupil_key());
        let as_before = self
            .rows()
            .find(|(_, row)| row.who.class.is_some() && Some(row.result.pupil_key()) == device);
        let mut likely = self.register.fitting(&waiting.who.name);
        if likely.is_empty() {
            likely = self.register.resembling(&waiting.who.name);
        }
        if let Some((_, before)) = as_before {
            likely.retain(|who| who.id != before.who.id);
            likely.insert(0, &before.who);
        }
        likely
    }

    /// The class at this place in the register, and after it anyone who is in no class.
    pub fn table(&self, class: usize, by_name: impl Fn(&str, &str) -> Ordering) -> MarkTable<'_> {
        let is_shown = |who: &Who| who.class.is_none_or(|it| it == class);
        let mut sheets = self.by_date();
        sheets.retain(|sheet| sheet.rows.iter().any(|row| is_shown(&row.who)));
        let mut rows: HashMap<_, _> = self
            .register
            .present(class)
            .map(|who| (&who.id, (who, vec![None; sheets.len()])))
            .collect();
        for (column, sheet) in sheets.iter().enumerate() {
            for row in sheet.earliest_tries().filter(|row| is_shown(&row.who)) {
                rows.entry(&row.who.id).or_insert_with(|| (&row.who, vec![None; sheets.len()])).1
                    [column] = Some(row);
            }
        }
        let mut rows: Vec<_> = rows.into_values().collect();
        rows.order_by(|(a, _), (b, _)| {
            b.class.cmp(&a.class).then_with(|| by_name(&a.label, &b.label)).then(a.id.cmp(&b.id))
        });
        MarkTable { sheets, rows }
    }

    /// One pupil's earliest try at each list, in date order.
    pub fn record_of(&self, pupil: &str) -> Vec<(&MarkSheet, &PupilRow)> {
        let sheets = self.by_date().into_iter();
        sheets
            .filter_map(|sheet| Some((sheet, sheet.rows.iter().find(|row| row.who.id == pupil)?)))
            .collect()
    }

    /// The latest list's first. A later try does not clear one, since it comes after the answers,
    /// and nor does guessing it.
    pub fn still_missed(&self, pupil: &str) -> Vec<MissedWord<'_>> {
        let (mut settled, mut missed) = (HashSet::new(), Vec::new());
        for (sheet, row) in self.record_of(pupil).into_iter().rev() {
            for (column, answer) in row
                .answers()
                .filter(|(_, it)| !it.is_right || (sheet.activity.is_typed() && row.attempt == 1))
            {
                let word = sheet.words[column].as_str();
                if settled.insert((&sheet.language, word)) && !answer.is_right {
                    missed.push(MissedWord { word, typed: &answer.typed, sheet });
                }
            }
        }
        missed
    }
}

/// The share of a pupil's words that were right, in per cent.
pub fn percent_right<'a>(rows: impl Iterator<Item = &'a PupilRow>) -> Option<usize> {
    let (right, total) = rows.fold((0, 0), |(right, total), row| {
        (right + row.result.right(), total + row.result.answers.len())
    });
    (100 * right + total / 2).checked_div(total)
}

impl MarkTable<'_> {
    /// Under these names for its pupils, per cent right, dates and sizes. `title` names a list.
    pub fn spreadsheet(
        &self,
        [pupil, percent, date, out_of]: [&str; 4],
        title: impl Fn(&MarkSheet) -> String,
    ) -> Spreadsheet {
        let heading = |first: &str, second: &str, cell: &dyn Fn(&MarkSheet) -> SheetCell| {
            [first.into(), second.into()]
                .into_iter()
                .chain(self.sheets.iter().map(|it| cell(it)))
                .collect()
        };
        let size = |sheet: &MarkSheet| {
            sheet.rows.iter().map(|row| row.result.answers.len()).max().unwrap_or(0)
        };
        let mut table: Spreadsheet = vec![
            heading(pupil, percent, &|it| title(it).as_str().into()),
            heading(date, "", &|it| it.date.as_str().into()),
            heading(out_of, "", &|it| SheetCell::Number(size(it))),
        ];
        for (who, marks) in &self.rows {
            let numbers = [percent_right(marks.iter().flatten().copied())]
                .into_iter()
                .chain(marks.iter().map(|it| it.map(|row| row.result.right())));
            table.push(
                [who.label.as_str().into()]
                    .into_iter()
                    .chain(numbers.map(|it| it.map_or(SheetCell::Empty, SheetCell::Number)))
                    .collect(),
            );
        }
        table
    }
}
