//! A class's results on one list: pupils by words, and the words that need more work.

use std::cmp::{Ordering, Reverse};
use std::collections::{HashMap, HashSet};

use crate::lists::list::List;
use crate::lists::options::Activity;
use crate::records::backup::csv;
use crate::records::players::names;
use crate::records::results::{PupilResult, WordResult};
use crate::sorting::Order;

use super::columns::WordColumns;
use super::register::{Register, Who};
use super::spreadsheet::{SheetCell, Spreadsheet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkSheet {
    pub id: String,
    /// The list's, as it is now saved or else as it was last handed in.
    pub name: String,
    pub list_id: Option<String>,
    pub language: String,
    pub activity: Activity,
    /// The list's own, or else that of its first result.
    pub date: String,
    /// Of its latest result.
    pub time: u64,
    pub words: Vec<String>,
    /// The few whom it was made for, unless anyone else in the register has handed it in.
    chosen: Vec<String>,
    /// Never empty. By pupil, and each pupil's in the order of their tries.
    pub rows: Vec<PupilRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilRow {
    pub who: Who,
    pub result: PupilResult,
    /// Which of the pupil's tries it is, counted from 1.
    pub attempt: usize,
    /// For each of its answers, the place of that word in the sheet.
    columns: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HardWord {
    pub word: String,
    /// How many pupils.
    pub missed_by: usize,
    /// With how many pupils typed each, commonest first.
    pub misspellings: Vec<(String, usize)>,
}

/// The sheet that each result is on. One with no list id joins those that have its very words.
pub(super) fn sheet_ids<'a>(results: impl Iterator<Item = &'a PupilResult> + Clone) -> Vec<String> {
    let own = |it: &PupilResult| Some([&it.work.as_ref()?.list, "-", it.activity.id()].concat());
    let mut by_words = HashMap::<_, String>::new();
    for (words, id) in results.clone().filter_map(|it| Some((&it.id, own(it)?))) {
        by_words
            .entry(words)
            .and_modify(|first| *first = id.clone().min(first.clone()))
            .or_insert(id);
    }
    results
        .map(|it| own(it).unwrap_or_else(|| by_words.get(&it.id).unwrap_or(&it.id).clone()))
        .collect()
}

impl MarkSheet {
    /// One for each list and activity, the most recently worked on first. `by_name` puts pupils in order.
    pub fn all(
        results: Vec<PupilResult>,
        register: &Register,
        lists: &[List],
        by_name: impl Fn(&str, &str) -> Ordering,
    ) -> Vec<Self> {
        let mut pupils: Vec<_> = results
            .iter()
            .map(|it| register.who(it).label)
            .collect::<HashSet<_>>()
            .into_iter()
            .collect();
        pupils.order_by(|a, b| by_name(a, b).then(a.cmp(b)));
        let ranks: HashMap<_, _> = pupils.into_iter().zip(0..).collect();

        let mut groups = HashMap::<_, Vec<_>>::new();
        for (id, result) in sheet_ids(results.iter()).into_iter().zip(results) {
            groups.entry(id).or_default().push(PupilRow {
                who: register.who(&result),
                result,
                attempt: 0,
                columns: Vec::new(),
            });
        }
        let mut sheets: Vec<_> =
            groups.into_iter().map(|(id, rows)| Self::of(id, rows, lists, &ranks)).collect();
        sheets.order_by_key(|sheet| (Reverse(sheet.time), sheet.id.clone()));
        sheets
    }

    fn of(
        id: String,
        mut rows: Vec<PupilRow>,
        lists: &[List],
        ranks: &HashMap<String, usize>,
    ) -> Self {
        rows.order_by_key(|row| Reverse(row.result.time));
        let list_id = rows.iter().find_map(|row| Some(row.result.work.as_ref()?.list.clone()));
        let saved = lists.iter().find(|list| Some(&list.id) == list_id.as_ref());
        let mut columns = WordColumns::default();
        saved.map(|list| columns.place(list.entries.iter().map(|row| (Some(row.id), &row.word))));
        for PupilRow { result, columns: own, .. } in &mut rows {
            *own = columns.place(
                result
                    .answers
                    .iter()
                    .enumerate()
                    .map(|(place, it)| (result.entry_id(place), &it.word)),
            );
        }
        // A word that nobody has been asked has no column.
        let mut is_asked = vec![false; columns.words.len()];
        rows.iter().flat_map(|row| &row.columns).for_each(|&column| is_asked[column] = true);
        let places: Vec<_> = is_asked
            .iter()
            .scan(0, |next, &it| Some(std::mem::replace(next, *next + usize::from(it))))
            .collect();
        rows.iter_mut()
            .flat_map(|row| &mut row.columns)
            .for_each(|column| *column = places[*column]);
        let words: Vec<_> =
            columns.words.into_iter().zip(is_asked).filter(|it| it.1).map(|it| it.0).collect();
        rows.iter_mut().for_each(|row| row.credit_mended(&words));
        let is_all_theirs = |few: &Vec<String>| {
            rows.iter().all(|row| row.who.class.is_none() || few.contains(&row.who.id))
        };
        let chosen = saved.map(|it| it.pupils.clone()).filter(is_all_theirs).unwrap_or_default();

        let PupilResult { list, language, activity, time, .. } = rows[0].result.clone();
        let date = saved
            .map(|it| &it.date)
            .filter(|it| !it.is_empty())
            .unwrap_or(&rows[rows.len() - 1].result.date)
            .clone();
        // Each pupil's rows go where their earliest does, since they may have typed their name in two ways.
        let rank_of: HashMap<_, _> = rows
            .iter()
            .map(|row| (row.who.id.clone(), (ranks[&row.who.label], row.result.time)))
            .collect();
        let stated = |row: &PupilRow| row.result.work.as_ref().map_or(1, |work| work.try_number);
        rows.order_by_key(|row| {
            (rank_of[&row.who.id], row.who.id.clone(), stated(row), row.result.time)
        });
        for tries in rows.chunk_by_mut(|a, b| a.who.id == b.who.id) {
            tries.iter_mut().fold(0_usize, |last, row| {
                row.attempt = stated(row).max(last.saturating_add(1));
                row.attempt
            });
        }
        Self {
            id,
            name: saved.map_or(list, |it| it.name.clone()),
            list_id,
            language,
            activity,
            date,
            time,
            words,
            chosen,
            rows,
        }
    }

    /// An address from an earlier release names a sheet by its words.
    pub fn is_called(&self, id: &str) -> bool {
        self.id == id || self.rows.iter().any(|row| row.result.id == id)
    }

    pub fn row_of(&self, result: &PupilResult) -> Option<&PupilRow> {
        self.rows.iter().find(|row| row.result.is_same(result))
    }

    /// Each pupil's earliest try that is here.
    pub fn earliest_tries(&self) -> impl Iterator<Item = &PupilRow> {
        self.rows.chunk_by(|a, b| a.who.id == b.who.id).map(|tries| &tries[0])
    }

    pub fn first_tries(&self) -> impl Iterator<Item = &PupilRow> {
        self.rows.iter().filter(|row| row.attempt == 1)
    }

    /// The pupils with no result, of the classes that have any. Until one has, of an only class.
    pub fn not_handed_in<'a>(&self, register: &'a Register) -> Vec<&'a Who> {
        let ids: HashSet<_> = self.rows.iter().map(|row| &row.who.id).collect();
        let is_set = |&class: &usize| {
            register.classes.len() == 1 || self.rows.iter().any(|row| row.who.class == Some(class))
        };
        let pupils =
            (0..register.classes.len()).filter(is_set).flat_map(|class| register.present(class));
        pupils.filter(|who| self.is_for(who) && !ids.contains(&who.id)).collect()
    }

    /// Whether a pupil of a class that was set the list should hand it in.
    pub fn is_for(&self, who: &Who) -> bool {
        self.chosen.is_empty() || self.chosen.contains(&who.id)
    }

    /// For each word. Only a pupil's first try at the list counts.
    fn wrong_answers(&self) -> Vec<Vec<&WordResult>> {
        let mut wrong = vec![Vec::new(); self.words.len()];
        let answers = self.first_tries().flat_map(PupilRow::answers);
        answers.filter(|(_, it)| !it.is_right).for_each(|(column, it)| wrong[column].push(it));
        wrong
    }

    /// How many pupils missed each word.
    pub fn misses(&self) -> Vec<usize> {
        self.wrong_answers().iter().map(Vec::len).collect()
    }

    /// Every word that anyone missed, hardest first.
    pub fn hardest(&self) -> Vec<HardWord> {
        let missed =
            self.words.iter().zip(self.wrong_answers()).filter(|(_, wrong)| !wrong.is_empty());
        let mut words: Vec<_> = missed
            .map(|(word, wrong)| HardWord {
                word: word.clone(),
                missed_by: wrong.len(),
                misspellings: tally(&wrong),
            })
            .collect();
        words.order_by_key(|word| Reverse(word.missed_by));
        words
    }

    /// The grid, under these names for its pupil, try, date, right, out of and, last, seen. A word's
    /// cell has a tick, or else what was typed, or a cross if nothing was.
    pub fn spreadsheet(&self, headings: [&str; 6]) -> Spreadsheet {
        let header = headings[..5]
            .iter()
            .copied()
            .chain(self.words.iter().map(String::as_str))
            .chain([headings[5]]);
        let row = |row: &PupilRow| {
            let (result, cells) = (&row.result, row.cells(self.words.len()));
            let mark = |place: &Option<usize>| match place.map(|it| &result.answers[it]) {
                None => SheetCell::Empty,
                Some(answer) if answer.is_right => "✓".into(),
                Some(answer) if answer.typed.is_empty() || answer.typed.contains(['✓', '✔']) => {
                    ["✗ ", &answer.typed].concat().trim().into()
                }
                Some(answer) => answer.typed.as_str().into(),
            };
            let seen = result
                .answers
                .iter()
                .enumerate()
                .filter(|(place, _)| result.was_seen(*place))
                .map(|(_, it)| it.word.as_str());
            let seen = if result.seen && result.work.is_none() {
                "?".to_owned()
            } else {
                Vec::from_iter(seen).join(", ")
            };
            let [attempt, right, total] =
                [row.attempt, result.right(), result.answers.len()].map(SheetCell::Number);
            let start =
                [row.who.label.as_str().into(), attempt, result.date.as_str().into(), right, total];
            start.into_iter().chain(cells.iter().map(mark)).chain([seen.as_str().into()]).collect()
        };
        [header.map(SheetCell::from).collect()]
            .into_iter()
            .chain(self.rows.iter().map(row))
            .collect()
    }

    pub fn to_csv(&self) -> Vec<u8> {
        let text = |cell| match cell {
            SheetCell::Empty => String::new(),
            SheetCell::Number(number) => number.to_string(),
            SheetCell::Text(text) => csv::as_text(&text),
        };
        let table = self.spreadsheet(["pupil", "attempt", "date", "right", "out_of", "seen_words"]);
        csv::table(table.into_iter().map(|row| row.into_iter().map(text).collect::<Vec<_>>()))
    }
}

impl PupilRow {
    /// A pupil who spelt a word well while the list had it wrong is right. What is stored stays.
    fn credit_mended(&mut self, words: &[String]) {
        for (answer, word) in
            self.result.answers.iter_mut().zip(self.columns.iter().map(|&it| &words[it]))
        {
            answer.is_right |=
                answer.word != *word && answer.typed.to_lowercase() == word.to_lowercase();
        }
    }

    /// Each with the place of its word in the sheet.
    pub fn answers(&self) -> impl Iterator<Item = (usize, &WordResult)> {
        self.columns.iter().copied().zip(&self.result.answers)
    }

    /// For each of the sheet's words, the place of this result's answer, if it has one.
    pub fn cells(&self, words: usize) -> Vec<Option<usize>> {
        let mut cells = vec![None; words];
        self.columns.iter().enumerate().for_each(|(place, &column)| cells[column] = Some(place));
        cells
    }

    /// Fewer than half are right.
    pub fn is_struggling(&self) -> bool {
        2 * self.result.right() < self.result.answers.len()
    }
}

/// Capitals make no difference to a misspelling.
fn tally(wrong: &[&WordResult]) -> Vec<(String, usize)> {
    let (mut counts, mut places) = (Vec::<(String, usize)>::new(), HashMap::new());
    for WordResult { typed, .. } in wrong.iter().filter(|answer| !answer.typed.is_empty()) {
        let place = *places.entry(names::key(typed)).or_insert_with(|| {
            counts.push((typed.clone(), 0));
            counts.len() - 1
        });
        counts[place].1 += 1;
    }
    counts.order_by_key(|&(_, count)| Reverse(count));
    counts
}
