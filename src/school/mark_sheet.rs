//! A class's results on one list: pupils by words, and the words that need more work.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap};

use crate::records::backup::csv;
use crate::records::players::names;
use crate::records::results::{PupilResult, WordResult};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkSheet {
    /// Never empty. By pupil, and each pupil's in the order that they were done.
    rows: Vec<PupilRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilRow {
    pub result: PupilResult,
    /// Which of the pupil's attempts it is, counted from 1.
    pub attempt: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HardWord {
    pub word: String,
    /// How many pupils.
    pub missed_by: usize,
    /// With how many pupils typed each, commonest first.
    pub misspellings: Vec<(String, usize)>,
}

impl MarkSheet {
    /// One for each list, the most recently worked on first. `by_name` puts pupils in order.
    pub fn all(results: Vec<PupilResult>, by_name: impl Fn(&str, &str) -> Ordering) -> Vec<Self> {
        let mut lists = BTreeMap::<_, Vec<_>>::new();
        for result in results {
            lists.entry(result.id.clone()).or_default().push(result);
        }
        let mut sheets: Vec<_> = lists.into_values().map(|it| Self::of(it, &by_name)).collect();
        sheets.sort_by_cached_key(|sheet| Reverse(sheet.latest().time));
        sheets
    }

    fn of(mut results: Vec<PupilResult>, by_name: impl Fn(&str, &str) -> Ordering) -> Self {
        results.sort_by_cached_key(|result| result.time);
        let mut pupils = BTreeMap::<_, Vec<_>>::new();
        for result in results {
            let rows = pupils.entry(result.pupil_key()).or_default();
            let attempt =
                result.work.as_ref().map_or(rows.len() + 1, |work| work.try_number.max(1));
            rows.push(PupilRow { result, attempt });
        }
        let mut pupils: Vec<_> = pupils.into_values().collect();
        pupils.sort_by(|a, b| by_name(&a[0].result.pupil, &b[0].result.pupil));
        Self { rows: pupils.concat() }
    }

    pub fn rows(&self) -> &[PupilRow] {
        &self.rows
    }

    /// It stands for the list: its id, name, language, activity and words.
    pub fn latest(&self) -> &PupilResult {
        let results = self.rows.iter().map(|row| &row.result);
        results.max_by_key(|result| result.time).expect("a sheet has a row")
    }

    pub fn words(&self) -> Vec<&str> {
        self.latest().answers.iter().map(|answer| answer.word.as_str()).collect()
    }

    pub fn pupils(&self) -> usize {
        self.rows.chunk_by(|a, b| a.result.pupil_key() == b.result.pupil_key()).count()
    }

    /// How many pupils' first tries are here.
    pub fn first_tries(&self) -> usize {
        self.first_attempts().count()
    }

    fn first_attempts(&self) -> impl Iterator<Item = &PupilResult> {
        self.rows.iter().filter(|row| row.attempt == 1).map(|row| &row.result)
    }

    /// For each word. Only a pupil's first attempt at the list counts.
    fn wrong_answers(&self) -> impl Iterator<Item = Vec<&WordResult>> {
        (0..self.latest().answers.len()).map(|place| {
            let answers = self.first_attempts().filter_map(|result| result.answers.get(place));
            answers.filter(|answer| !answer.is_right).collect()
        })
    }

    /// How many pupils missed each word.
    pub fn misses(&self) -> Vec<usize> {
        self.wrong_answers().map(|wrong| wrong.len()).collect()
    }

    /// Every word that anyone missed, hardest first.
    pub fn hardest(&self) -> Vec<HardWord> {
        let hard_word = |wrong: Vec<&WordResult>| {
            let word = wrong.first()?.word.clone();
            Some(HardWord { word, missed_by: wrong.len(), misspellings: tally(&wrong) })
        };
        let mut words: Vec<_> = self.wrong_answers().filter_map(hard_word).collect();
        words.sort_by_cached_key(|word| Reverse(word.missed_by));
        words
    }

    /// The grid. A cell has a tick, or else what was typed, or a cross if nothing was.
    pub fn to_csv(&self) -> Vec<u8> {
        let words = self.words();
        let header =
            ["pupil", "attempt", "date", "right", "out_of"].into_iter().chain(words.clone());
        let row = |PupilRow { result, attempt }: &PupilRow| {
            let cell = |place: usize| match result.answers.get(place) {
                Some(answer) if answer.is_right => "✓".to_owned(),
                Some(answer) if !answer.typed.is_empty() => csv::as_text(&answer.typed),
                _ => "✗".to_owned(),
            };
            let [attempt, right, total] =
                [*attempt, result.right(), result.answers.len()].map(|it| it.to_string());
            let start = [csv::as_text(&result.pupil), attempt, result.date.clone(), right, total];
            start.into_iter().chain((0..words.len()).map(cell)).collect()
        };
        let header: Vec<_> = header.map(csv::as_text).collect();
        csv::table([header].into_iter().chain(self.rows.iter().map(row)))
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
    counts.sort_by_cached_key(|&(_, count)| Reverse(count));
    counts
}
