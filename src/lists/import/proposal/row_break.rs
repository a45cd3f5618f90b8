//! Proposes what ends a row, where a line is not one entry.

use crate::lists::import::choices::Choices;
use crate::lists::import::cutter::rows_of;
use crate::lists::import::doubt::Question;
use crate::lists::import::reading::RowBreak;
use crate::lists::import::text::markers::{self, Risk};
use crate::lists::import::text::{commonest, has_letters, most, separators, word_count};

use super::guess::{Part, Suggestion};

impl Part for RowBreak {
    fn chosen(self) -> Choices {
        Choices::of_row_break(self)
    }
}

/// `lines` are those of `all_lines` that do not look like headings.
pub fn propose(lines: &[&str], all_lines: &[&str]) -> Suggestion<RowBreak> {
    if numbering_step(lines).is_some() {
        return Suggestion::sure(RowBreak::Number);
    }
    let by_sign =
        ['\t', ';', '|', ','].into_iter().find_map(|sign| entries_along_lines(lines, sign));
    by_sign.or_else(|| clues_below_words(all_lines)).unwrap_or(Suggestion::sure(RowBreak::Line))
}

/// How far the number goes up from one column to the next, if numbered columns stand side by side.
pub fn numbering_step(lines: &[&str]) -> Option<u32> {
    let step = |line: &&str| {
        let parts = rows_of(line, RowBreak::Number);
        let [first, second, ..] = parts[..] else { return None };
        let step = markers::leading_number(second)?.checked_sub(markers::leading_number(first)?)?;
        // In `1,cat,1,Purrs`, the second number could be anything.
        let is_plainly_marked = markers::find(second)?.0 == Risk::None;
        (has_letters(second) && (step > 0 || is_plainly_marked)).then_some(step)
    };
    let steps: Vec<u32> = lines.iter().filter_map(step).collect();
    let usual = commonest(&steps)?;
    let is_regular = most(&steps, |it| it == usual) && (steps.len() > 1 || *usual <= 2);
    (is_regular && steps.len() * 2 >= lines.len()).then_some(*usual)
}

/// Quizlet can export `cat,Purrs;dog,Barks`, and a page can have two columns of `cat - Purrs`.
fn entries_along_lines(lines: &[&str], sign: char) -> Option<Suggestion<RowBreak>> {
    let row_break = RowBreak::Sign(sign);
    let inner_sign = |row: &&str| {
        let split = separators::split(row, None).filter(|it| it.has_clue())?;
        // Clues are full of commas, so one that a person typed shows nothing.
        let is_telling = split.sign != ',' || split.is_between_columns();
        (is_telling && word_count(split.word.raw) <= 3).then_some(split.sign)
    };
    let has_entries = |line: &&str| {
        let signs: Vec<_> = rows_of(line, row_break).iter().map(inner_sign).collect();
        matches!(signs[..], [Some(first), _, ..] if most(&signs, |&it| it == Some(first)))
    };
    if !most(lines, has_entries) {
        return None;
    }
    let example = *rows_of(lines.first()?, row_break).get(1)?;
    Some(match lines {
        [_] => Suggestion::sure(row_break),
        _ => Suggestion::asking(RowBreak::Line, Question::ReadSideBySide, example, row_break),
    })
}

/// As a web page of flash cards is copied.
fn clues_below_words(lines: &[&str]) -> Option<Suggestion<RowBreak>> {
    let (pairs, left_over) = lines.as_chunks();
    let is_pair = |[word, clue]: &[&str; 2]| {
        let word = markers::strip(word, Risk::None);
        let is_bare = separators::split(word, None).is_none_or(|it| !it.has_clue());
        is_bare && word_count(word) <= 2 && word_count(clue) > word_count(word).max(2)
    };
    let [[_, example], _, ..] = pairs else { return None };
    if pairs.len() > 2 && left_over.is_empty() && pairs.iter().all(is_pair) {
        Some(Suggestion::asking(
            RowBreak::TwoLines,
            Question::MakeEveryLineAWord,
            example,
            RowBreak::Line,
        ))
    } else {
        most(pairs, is_pair).then(|| {
            Suggestion::asking(RowBreak::Line, Question::ReadAsClues, example, RowBreak::TwoLines)
        })
    }
}
