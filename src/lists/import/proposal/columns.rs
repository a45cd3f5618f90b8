//! Proposes which column holds the words, and which the clues.

use std::collections::BTreeSet;

use crate::game::{Language, Secret};
use crate::lists::import::choices::Choices;
use crate::lists::import::cutter::Cutter;
use crate::lists::import::doubt::Question;
use crate::lists::import::reading::{Columns, Separator};
use crate::lists::import::text::cells::is_delimiter;
use crate::lists::import::text::markers::{self, Risk};
use crate::lists::import::text::names::{self, BOOKKEEPING, CLUES, LANGUAGES, TOPICS, WORDS};
use crate::lists::import::text::{has_letters, most, remarks, separators, start_of, word_count};

use super::guess::{Part, Suggestion};

const MAX_LABEL_CHARACTERS: usize = 30;

impl Part for Columns {
    fn chosen(self) -> Choices {
        Choices::of_columns(self)
    }
}

/// One column of the sample.
pub struct Column {
    index: usize,
    name: String,
    /// Those that are not empty.
    cells: Vec<String>,
}

impl Column {
    /// Its name, or else its first cell.
    pub fn label(&self) -> &str {
        start_of(
            if self.name.is_empty() { self.example() } else { &self.name },
            MAX_LABEL_CHARACTERS,
        )
    }

    fn example(&self) -> &str {
        self.cells.first().map_or("", String::as_str)
    }

    fn has_text(&self) -> bool {
        most(&self.cells, |it| has_letters(markers::strip(it, Risk::None)))
    }

    /// Not numbers, codes or parts of speech.
    fn is_prose(&self) -> bool {
        let is_code = |it: &str| word_count(it) <= 2 && it.contains(|it: char| it.is_ascii_digit());
        self.has_text()
            && !BOOKKEEPING.has(&self.name)
            && !most(&self.cells, |it| is_code(markers::strip(it, Risk::Much)))
            && !most(&self.cells, |it| remarks::is_grammar(it))
    }

    fn is_short(&self) -> bool {
        most(&self.cells, |it| word_count(it) <= 2)
    }

    fn is_playable(&self, language: Language) -> bool {
        most(&self.cells, |it| Secret::new(it, language).is_ok())
    }

    fn distinct(&self) -> usize {
        self.cells.iter().collect::<BTreeSet<_>>().len()
    }
}

pub struct Grid<'a> {
    pub columns: Vec<Column>,
    rows: &'a [&'a str],
    cutter: &'a Cutter,
    language: Language,
}

impl<'a> Grid<'a> {
    pub fn new(
        rows: &'a [&'a str],
        names: &[String],
        cutter: &'a Cutter,
        language: Language,
    ) -> Self {
        let table: Vec<_> = rows.iter().map(|row| cutter.cells(row)).collect();
        let column = |index: usize| {
            let cells = table.iter().filter_map(|row| row.get(index)).map(|it| it.text());
            let name = names.get(index).cloned().unwrap_or_default();
            Column { index, name, cells: cells.filter(|it| !it.is_empty()).collect() }
        };
        Self { columns: (0..cutter.width).map(column).collect(), rows, cutter, language }
    }

    pub fn propose(&self) -> Suggestion<Columns> {
        self.by_names().map_or_else(|| self.by_content(), Suggestion::sure)
    }

    fn by_names(&self) -> Option<Columns> {
        let named = |is_for: fn(&str) -> bool| -> Vec<&Column> {
            self.columns
                .iter()
                .filter(|it| is_for(&it.name) && it.cells.iter().any(|it| has_letters(it)))
                .collect()
        };
        let words = Some(named(|it| WORDS.has(it))).filter(|it| !it.is_empty());
        match words.unwrap_or_else(|| named(names::is_for_words))[..] {
            [] => None,
            [first, second, ..] if first.name == second.name => {
                let has_clues = self.columns.iter().any(|it| CLUES.has(&it.name));
                let pairs =
                    Columns::Pairs { first: first.index, every: second.index - first.index };
                Some(if has_clues { pairs } else { Columns::EveryCell })
            }
            [first, ..] => Some(self.with_words_in(first)),
        }
    }

    fn with_words_in(&self, words: &Column) -> Columns {
        let others =
            || self.columns.iter().filter(|it| it.index != words.index && !it.cells.is_empty());
        let later = || others().filter(|it| it.index > words.index && !BOOKKEEPING.has(&it.name));
        let clues = others()
            .find(|it| CLUES.has(&it.name))
            .or_else(|| later().find(|it| it.is_prose()))
            .or_else(|| later().find(|it| it.name.is_empty()))
            .or_else(|| others().find(|it| it.is_prose() && !it.is_short()));
        // In a list that has no clues yet, they can be typed into the column after the words.
        let spare = self.columns.get(words.index + 1).filter(|it| it.cells.is_empty());
        Columns::Single { word: words.index, clue: clues.or(spare).map(|it| it.index) }
    }

    fn by_content(&self) -> Suggestion<Columns> {
        let could_be_words = |it: &&Column| {
            let is_text = if self.cutter.is_table { it.is_prose() } else { it.has_text() };
            is_text && !TOPICS.has(&it.name) && !CLUES.has(&it.name)
        };
        let candidates: Vec<&Column> = self.columns.iter().filter(could_be_words).collect();
        let Some(first) =
            candidates.first().copied().or(self.columns.iter().find(|it| it.has_text()))
        else {
            return Suggestion::sure(Columns::default());
        };
        let proposed = self.with_words_in(first);
        let other_words = |other: &Column| {
            let swapped = proposed
                .swapped()
                .filter(|_| !self.is_category(first, other) && !self.has_clues_after(other));
            let is_swap =
                |it: &Columns| matches!(it, Columns::Single { word, .. } if *word == other.index);
            swapped.filter(is_swap).unwrap_or(self.with_words_in(other))
        };
        let rivals = || candidates.iter().copied().skip(1);
        if let Some(words) = rivals().find(|it| self.is_category(first, it)) {
            let question = Question::TakeOtherColumn;
            return Suggestion::asking(other_words(words), question, first.example(), proposed);
        }
        if let Some(guess) =
            self.every_cell(proposed).or_else(|| side_by_side(&candidates, proposed))
        {
            return guess;
        }
        match rivals().find(|it| self.is_as_likely(it, first, proposed)) {
            Some(rival) => Suggestion::asking(
                proposed,
                Question::TakeOtherColumn,
                rival.example(),
                other_words(rival),
            ),
            None => Suggestion::sure(proposed),
        }
    }

    /// Whether `column` names groups of the `words`, on every row or on the first of each group.
    fn is_category(&self, column: &Column, words: &Column) -> bool {
        let (few, many) = (column.distinct(), words.distinct());
        words.is_short() && many >= few + 2 && few * 3 <= many * 2
    }

    /// Whether `column` holds single words, and a later one holds more.
    fn has_clues_after(&self, column: &Column) -> bool {
        let mut later = self.columns.iter().skip(column.index + 1);
        most(&column.cells, |it| word_count(it) == 1)
            && later.any(|it| it.is_prose() && most(&it.cells, |cell| word_count(cell) > 1))
    }

    fn is_as_likely(&self, rival: &Column, words: &Column, proposed: Columns) -> bool {
        let is_dropped =
            !matches!(proposed, Columns::Single { clue, .. } if clue == Some(rival.index));
        let is_varied = rival.distinct() * 3 > self.rows.len() * 2;
        let has_repeats = rival.distinct() * 4 >= words.distinct() * 5;
        let are_sentences = most(&words.cells, |it| is_sentence(it))
            && most(&rival.cells, |it| word_count(it) == 1);
        let signs = [
            is_dropped && rival.name.is_empty(),
            !is_dropped && self.has_clues_after(rival),
            has_repeats,
            are_sentences,
            !words.is_prose() && self.rows.len() > 2,
            !words.is_playable(self.language),
        ];
        let could_be_words = rival.is_short() && is_varied && rival.is_playable(self.language);
        LANGUAGES.has(&rival.name) || (could_be_words && signs.contains(&true))
    }

    /// A page of words in columns looks the same as words with their translations.
    fn every_cell(&self, proposed: Columns) -> Option<Suggestion<Columns>> {
        let is_in_columns = |row: &&&str| match self.cutter.reading.separator {
            Separator::Likeliest(usual) => separators::split(self.cutter.lead.strip(row), usual)
                .is_some_and(|it| is_delimiter(it.sign) && it.has_clue()),
            Separator::Sign(sign) => is_delimiter(sign),
            ref other => [Separator::Gap, Separator::Space].contains(other),
        };
        let rows: Vec<_> =
            self.rows.iter().filter(is_in_columns).map(|it| self.cutter.filled_cells(it)).collect();
        let firsts: Vec<_> = rows.iter().filter_map(|row| row.first()).collect();
        let cells = rows.iter().flat_map(|row| row.iter().skip(1)).map(|it| it.text()).collect();
        let rest = Column { index: 1, name: String::new(), cells };
        let longest = if most(&firsts, |it| word_count(it.raw) > 1) { 2 } else { 1 };
        let are_words = rest.cells.len() > 1
            && rows.len() * 2 >= self.rows.len()
            && !self.columns.iter().any(|it| names::is_for_a_column(&it.name))
            && most(&firsts, |it| !is_sentence(it.raw))
            && most(&firsts, |it| Secret::new(it.raw, self.language).is_ok())
            && most(&rest.cells, |it| word_count(it) <= longest)
            && rest.distinct() * 3 > rest.cells.len() * 2
            && rest.is_prose()
            && rest.is_playable(self.language);
        let is_wide = self.cutter.is_table && most(&rows, |row| row.len() > 3);
        are_words.then(|| match is_wide {
            true => Suggestion::asking(
                Columns::EveryCell,
                Question::ReadAsClues,
                rest.example(),
                proposed,
            ),
            false => {
                let question = Question::MakeEveryCellAWord;
                Suggestion::asking(proposed, question, rest.example(), Columns::EveryCell)
            }
        })
    }
}

fn is_sentence(text: &str) -> bool {
    word_count(text) > 2 || text.ends_with('?')
}

fn side_by_side(candidates: &[&Column], proposed: Columns) -> Option<Suggestion<Columns>> {
    let [words, clues, more_words, more_clues, ..] = candidates else { return None };
    let pairs = Columns::Pairs { first: words.index, every: more_words.index - words.index };
    (more_words.is_short() && !clues.is_short() && !more_clues.is_short()).then(|| {
        Suggestion::asking(proposed, Question::ReadSideBySide, more_words.example(), pairs)
    })
}
