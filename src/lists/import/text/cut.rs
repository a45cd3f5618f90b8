//! The ways of cutting a line into cells.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::game::spelling::is_mark;

use super::cells::{Cells, DELIMITERS, RawCell, is_padding, split_quoted};
use super::markers::{self, Risk};
use super::{names, start_of, trimming};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cut {
    #[default]
    Nowhere,
    /// As a spreadsheet writes it, quotes and all.
    Delimiter(char),
    /// A sign that a person would type, or any run of signs: `->` or `/////`.
    Sign(String),
    /// Any kind of dash, with a space beside it.
    Dash,
    /// Two or more spaces.
    Gap,
    /// The remark in `otter (n.) a river hunter` or `otter /ˈɒtə/ a river hunter`.
    Remark,
    /// Once, at whichever of the usual signs comes first in each line.
    FirstSign,
    /// Before each number, in `1. because 4. friend`.
    Numbers,
    Spaces,
}

/// A cell, and all of its line from there on, for a clue that has the separator in it.
pub type Piece<'a> = (RawCell<'a>, &'a str);

const DASHES: [char; 3] = ['-', '–', '—'];
/// A remark is no longer.
const MAX_REMARK_BYTES: usize = 60;

impl Cut {
    /// Those worth trying on these lines.
    pub fn plausible<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Self> {
        let mut cuts = vec![Self::Nowhere];
        cuts.extend(DELIMITERS.map(Self::Delimiter));
        cuts.extend([":", "=", "/"].map(|sign| Self::Sign(sign.to_owned())));
        cuts.push(Self::Dash);
        for run in lines.filter_map(run_of_signs).take(3).map(|run| Self::Sign(run.to_owned())) {
            cuts.extend((!cuts.contains(&run)).then_some(run));
        }
        cuts.extend([Self::Gap, Self::Remark, Self::FirstSign, Self::Numbers, Self::Spaces]);
        cuts
    }

    pub fn apply<'a>(&self, line: &'a str) -> Vec<Piece<'a>> {
        let (mut pieces, mut rest) = (Vec::new(), line);
        if let Self::Delimiter(delimiter) = *self {
            let mut cells = Cells::new(line, delimiter);
            while let Some(rest) = cells.rest() {
                pieces.extend(cells.next().map(|cell| (cell, rest)));
            }
            return pieces;
        }
        while let Some(found) =
            self.find(rest).filter(|_| *self != Self::FirstSign || pieces.is_empty())
        {
            pieces.push((RawCell::whole(&rest[..found.start]), rest));
            rest = &rest[found.end..];
        }
        pieces.push((RawCell::whole(rest), rest));
        pieces
    }

    /// The first separator that has something before it, and is in neither brackets nor quotes.
    pub fn find(&self, line: &str) -> Option<Range<usize>> {
        let text = if *self == Self::Spaces { line } else { markers::strip(line, Risk::None) }
            .trim_start();
        let first = split_quoted(text)
            .map_or(text.chars().next()?.len_utf8(), |(_, it)| text.len() - it.len());
        let (start, mut skip_to) = (line.len() - text.len() + first, 0);
        line[start..].char_indices().map(|(at, it)| (start + at, it)).find_map(|(at, character)| {
            let (before, from) = line.split_at(at);
            let length = (at >= skip_to).then(|| self.length_at(before, from))?;
            if character == '(' {
                skip_to =
                    at + from.bytes().take(MAX_REMARK_BYTES).position(|it| it == b')').unwrap_or(0);
            }
            Some(at..at + length?)
        })
    }

    /// How long a separator `from` starts with.
    fn length_at(&self, before: &str, from: &str) -> Option<usize> {
        let run =
            |passes: &dyn Fn(char) -> bool| from.len() - from.trim_start_matches(passes).len();
        let length = match self {
            Self::Nowhere => return None,
            Self::Delimiter(sign) => from.starts_with(*sign).then(|| sign.len_utf8())?,
            Self::Sign(sign) => {
                // A row of dots is as long as its line needs.
                from.starts_with(sign).then(|| run(&|it| sign.contains(it)))?
            }
            Self::Dash => {
                let length = run(&|it| DASHES.contains(&it));
                let is_spaced =
                    before.ends_with(is_padding) || from[length..].starts_with(is_padding);
                if is_spaced || from.starts_with(['–', '—']) { length } else { 0 }
            }
            Self::Gap => {
                let length = run(&char::is_whitespace);
                if from[..length].chars().nth(1).is_some() { length } else { 0 }
            }
            Self::Spaces => run(&is_padding),
            Self::Remark => remark_length(from)?,
            Self::FirstSign => {
                let signs = ['\t', ':', '=', ';', '|', ','].map(Self::Delimiter);
                signs.iter().chain([&Self::Dash]).find_map(|it| it.length_at(before, from))?
            }
            Self::Numbers => {
                let next = from.strip_prefix(char::is_whitespace)?;
                let is_number = next.starts_with(|it: char| it.is_ascii_digit() || it == '(')
                    && markers::find(next).is_some_and(|(risk, _)| risk == Risk::None);
                if is_number { from.len() - next.len() } else { 0 }
            }
        };
        let is_digit = |it: char| it.is_ascii_digit();
        // Not in "10:30" or "20,000".
        let is_in_number =
            length == 1 && before.ends_with(is_digit) && from[1..].starts_with(is_digit);
        (length > 0 && !is_in_number).then_some(length)
    }
}

fn remark_length(from: &str) -> Option<usize> {
    let remark = from.strip_prefix(' ')?;
    let close = match remark.bytes().next()? {
        b'(' => b')',
        b'[' => b']',
        b'/' => b'/',
        _ => b'.',
    };
    let end = 2 + remark.bytes().take(MAX_REMARK_BYTES).skip(1).position(|it| it == close)?;
    let (remark, after) = remark.split_at(end);
    let is_abbreviation = || remark.starts_with(char::is_lowercase) && names::is_grammar(remark);
    let is_remark =
        if close == b'.' { is_abbreviation() } else { trimming::is_dictionarys(remark) };
    (is_remark && after.strip_prefix(' ')?.starts_with(char::is_alphabetic)).then_some(end + 2)
}

/// The line's first sign that no word would have: one that stands alone, or several together.
fn run_of_signs(line: &str) -> Option<&str> {
    let text = markers::strip(line, Risk::Much);
    let is_sign = |it: char| {
        !it.is_alphanumeric()
            && !it.is_whitespace()
            && !is_mark(it)
            && !"\"'’()[]{}*&,;_".contains(it)
    };
    let runs =
        text.split(|it| !is_sign(it)).filter(|run| !run.chars().all(|it| DASHES.contains(&it)));
    let is_separator = |run: &&str| {
        (run.chars().count() > 1 && *run != ".:") || text.contains(&format!(" {run} "))
    };
    runs.take(3).find(is_separator).map(|run| start_of(run, 3))
}
