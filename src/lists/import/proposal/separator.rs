//! Proposes what parts a row's cells. The rows here have lost their numbers and bullets.

use std::collections::BTreeSet;

use crate::game::Secret;
use crate::lists::import::choices::Choices;
use crate::lists::import::cutter::split;
use crate::lists::import::doubt::Question;
use crate::lists::import::reading::{Columns, Separator};
use crate::lists::import::text::cells::{MAX_COLUMNS, RawCell, is_delimiter};
use crate::lists::import::text::names::LINKING_WORDS;
use crate::lists::import::text::separators::{self, Split};
use crate::lists::import::text::{commonest, headings, most, starts_with_capital, word_count};

use super::guess::{Part, Suggestion};
use super::own_separator;

/// A separator, and the columns if they follow from it.
#[derive(Clone)]
pub struct Cut(pub Separator, pub Option<Columns>);

impl Cut {
    pub fn at(separator: Separator) -> Self {
        Self(separator, None)
    }

    fn into_words(separator: Separator) -> Self {
        Self(separator, Some(Columns::EveryCell))
    }
}

impl Part for Cut {
    fn chosen(self) -> Choices {
        Choices { columns: self.1, ..Choices::of_separator(self.0) }
    }
}

/// `declared` is the sign that a header or a `sep=` line has.
pub fn propose(rows: &[&str], declared: Option<char>) -> Suggestion<Cut> {
    let usual = declared.or_else(|| separators::usual_sign(rows));
    let sample = Sample { rows, usual };
    let guess = match declared {
        Some(_) => sample.table(),
        None => sample
            .own_separator()
            .or_else(|| sample.labelled_lists())
            .or_else(|| sample.line_of_words())
            .or_else(|| sample.spaces())
            .or_else(|| sample.table())
            .or_else(|| sample.cut_phrases()),
    };
    guess.unwrap_or(Suggestion::sure(sample.likeliest()))
}

#[derive(Clone, Copy)]
struct Sample<'a> {
    rows: &'a [&'a str],
    usual: Option<char>,
}

impl<'a> Sample<'a> {
    fn likeliest(self) -> Cut {
        Cut::at(Separator::Likeliest(self.usual))
    }

    fn split(self, row: &'a str) -> Option<Split<'a>> {
        separators::split(row, self.usual).filter(|it| it.has_clue())
    }

    /// Goes with `cut` if it `is_likelier` than the usual signs, and offers the other.
    fn either(self, cut: Cut, is_likelier: bool, example: &str) -> Suggestion<Cut> {
        let is_into_words = cut.1.is_some();
        match (is_likelier, is_into_words) {
            (true, _) => Suggestion::asking(cut, Question::KeepWhole, example, self.likeliest()),
            (_, true) => {
                Suggestion::asking(self.likeliest(), Question::SplitIntoWords, example, cut)
            }
            (_, false) => Suggestion::asking(self.likeliest(), Question::Split, example, cut),
        }
    }

    fn own_separator(self) -> Option<Suggestion<Cut>> {
        let own = own_separator::find(self.rows, self.usual)?;
        if let [row] = self.rows
            && is_line_of_words(row, &own.separator)
        {
            return Some(Suggestion::sure(Cut::into_words(own.separator)));
        }
        let cut = Cut::at(own.separator);
        Some(if own.is_plain {
            Suggestion::sure(cut)
        } else {
            self.either(cut, own.has_long_clues, own.example)
        })
    }

    /// `Week 3: cat, dog, owl`, which has the same shape as `Owl: big, wise, awake`.
    fn labelled_lists(self) -> Option<Suggestion<Cut>> {
        let label_of = |row: &&'a str| {
            let (label, list) = row.split_once(": ")?;
            let words = split(list, &Separator::Sign(','), usize::MAX);
            let is_list = words.len() > 2 && most(&words, |it| word_count(it.raw) == 1);
            (is_list && !label.contains(',')).then_some(label)
        };
        let example = self.rows.iter().find(|row| label_of(row).is_some())?;
        let cut = Cut::into_words(Separator::Sign(','));
        if most(self.rows, |row| label_of(row).is_some_and(headings::names_a_section)) {
            return Some(words_parted_by(',', example.rsplit(',').next()?));
        }
        most(self.rows, |row| label_of(row).is_some()).then(|| self.either(cut, false, example))
    }

    /// `cat, dog, owl`
    fn line_of_words(self) -> Option<Suggestion<Cut>> {
        let ([row], Some(delimiter)) = (self.rows, self.usual) else { return None };
        if !is_delimiter(delimiter) {
            let sign = Separator::Sign(delimiter);
            return is_line_of_words(row, &sign).then(|| Suggestion::sure(Cut::into_words(sign)));
        }
        let mut words = split(row, &Separator::Sign(delimiter), usize::MAX);
        words.retain(|it| !it.is_empty());
        let last = match words[..] {
            [] | [_] => return None,
            [first, second] if delimiter != ',' || reads_as_clue(first, second) => return None,
            [.., last] => last.raw,
        };
        Some(words_parted_by(delimiter, last))
    }

    /// Rows with nothing but spaces in them, which are usually phrases.
    fn spaces(self) -> Option<Suggestion<Cut>> {
        let example = *self.rows.first()?;
        let rest = |row: &'a str| row.trim().split_once(' ').map(|(_, rest)| rest);
        let has_clue_after_space = |row: &&'a str| {
            rest(row).is_some_and(|rest| {
                rest.trim().parse::<f64>().is_ok()
                    || (starts_with_capital(rest) && !starts_with_capital(row))
            })
        };
        let is_unsplit = |row: &&'a str| self.split(row).is_none() && !row.starts_with('"');
        let length = word_count(example);
        if !most(self.rows, is_unsplit) {
            None
        } else if self.rows.len() > 2 && most(self.rows, has_clue_after_space) {
            Some(self.either(Cut::at(Separator::Space), false, example))
        } else {
            let is_too_long = |row: &&str| row.trim().chars().count() > Secret::MAX_CHARACTERS;
            let is_likelier = most(self.rows, is_too_long);
            let has_linking_words = |row: &&str| row.split(' ').any(|it| LINKING_WORDS.has(it));
            let is_grid = most(self.rows, |row| is_run_of_words(row))
                && (self
                    .rows
                    .iter()
                    .all(|row| word_count(row) == length && !starts_with_capital(row))
                    || !self.rows.iter().any(has_linking_words));
            (is_likelier || is_grid)
                .then(|| self.either(Cut::into_words(Separator::Space), is_likelier, example))
        }
    }

    /// Three columns or more, rather than a word and a clue with punctuation of its own.
    fn table(self) -> Option<Suggestion<Cut>> {
        let sign = self.usual?;
        let cells = |row: &&'a str| split(row, &Separator::Sign(sign), MAX_COLUMNS);
        let first_cells: BTreeSet<_> =
            self.rows.iter().filter_map(|row| Some(cells(row).first()?.raw)).collect();
        let has_categories = first_cells.len() * 3 <= self.rows.len() * 2;
        // A person types a space after a comma, and a program does not.
        let is_column = |cell: &&RawCell| {
            let is_programs = is_delimiter(sign) && !cell.raw.starts_with(' ');
            !cell.is_empty() && (is_programs || has_categories || ['\t', '|'].contains(&sign))
        };
        most(self.rows, |row| cells(row).iter().filter(is_column).count() > 2)
            .then(|| Suggestion::sure(Cut::at(Separator::Sign(sign))))
    }

    /// Rows that are cut at what may be a phrase's own punctuation, as in `Ready, steady, go`.
    fn cut_phrases(self) -> Option<Suggestion<Cut>> {
        let sign_of = |row: &&'a str| self.split(row).map(|it| it.sign);
        let commonest_sign = commonest(self.rows.iter().map(sign_of))?;
        let are_phrases =
            most(self.rows, |row| word_count(separators::word_and_clue(row, self.usual).0.raw) > 1);
        let could_be_own = |it: Split| {
            let is_unusual = Some(it.sign) != commonest_sign;
            let is_typed = !it.is_between_columns() && !it.word.is_quoted;
            is_typed
                && match it.sign {
                    ',' => is_unusual || are_phrases,
                    ':' | '-' | ';' => is_unusual && are_phrases,
                    _ => false,
                }
        };
        let example = self.rows.iter().find(|row| self.split(row).is_some_and(could_be_own))?;
        let is_either =
            |row: &&'a str| [None, commonest_sign, sign_of(example)].contains(&sign_of(row));
        let other =
            commonest_sign.filter(|&it| it != ',').map_or(Separator::Nothing, Separator::Sign);
        (self.rows.iter().all(is_either)).then(|| {
            Suggestion::asking(self.likeliest(), Question::KeepWhole, example, Cut::at(other))
        })
    }
}

/// It asks if the `last` of them may be the end of a sentence, as in `dog and owl.`
fn words_parted_by(delimiter: char, last: &str) -> Suggestion<Cut> {
    let cut = Cut::into_words(Separator::Sign(delimiter));
    let in_prose = split(last, &Separator::Prose, usize::MAX);
    if delimiter == ',' && in_prose.first().is_some_and(|it| it.raw != last.trim_end()) {
        Suggestion::asking(cut, Question::SplitIntoWords, last, Cut::into_words(Separator::Prose))
    } else {
        Suggestion::sure(cut)
    }
}

/// `cat • dog • owl • hen`
fn is_line_of_words(row: &str, separator: &Separator) -> bool {
    let cells = split(row, separator, MAX_COLUMNS);
    cells.len() > 3 && most(&cells, |it| word_count(it.raw) == 1)
}

/// Whether it could be separate words, rather than a saying or a title.
fn is_run_of_words(row: &str) -> bool {
    let words: Vec<_> = row.split_whitespace().collect();
    let is_plain = |word: &&str| !word.contains(['(', ',', '.', '?', '!']);
    words.len() > 2
        && words.iter().all(is_plain)
        && (words.len() > 4 || most(&words[1..], |it| !starts_with_capital(it)))
}

/// Tells `harbour, Where boats shelter` from `harbour, ice cream`.
fn reads_as_clue(word: RawCell, next: RawCell) -> bool {
    let shortest = if starts_with_capital(next.raw) { 3 } else { 4 };
    word_count(next.raw) >= shortest && word_count(next.raw) > word_count(word.raw)
}
