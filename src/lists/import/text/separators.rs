//! Finds where a word ends and its clue begins, though either may hold punctuation of its own.

use super::cells::{Cells, RawCell, is_delimiter, is_filler, is_padding, split_quoted};
use super::remarks;

/// In order of preference. `-` stands for every kind of dash.
pub const SIGNS: [char; 7] = ['\t', ';', '|', '=', '-', ':', ','];

/// Of a part of speech, such as "prep".
const LONGEST_ABBREVIATION: usize = 4;

/// A row, cut at one of its separators.
#[derive(Clone, Copy)]
pub struct Split<'a> {
    pub word: RawCell<'a>,
    pub sign: char,
    after: &'a str,
}

impl<'a> Split<'a> {
    pub fn clue(self) -> RawCell<'a> {
        if is_delimiter(self.sign) {
            Cells::new(self.after, self.sign).remainder()
        } else {
            RawCell::plain(self.after.trim_end_matches(|it| is_delimiter(it) || is_padding(it)))
        }
    }

    pub fn has_clue(self) -> bool {
        self.after.contains(|it| !is_filler(it))
    }

    /// A person types a space after a comma, and a program does not.
    pub fn is_between_columns(self) -> bool {
        self.sign == '\t' || (is_delimiter(self.sign) && !self.after.starts_with(is_padding))
    }
}

/// Cuts a row at its likeliest separator. `usual` is the one that the whole list uses, if any.
pub fn split(row: &str, usual: Option<char>) -> Option<Split<'_>> {
    let first = splits(row, usual).next()?;
    if first.word.is_quoted || (first.sign == '\t' && first.has_clue()) {
        return Some(first);
    }
    let mut word_could_go_on = true;
    for split in splits(row, usual) {
        if Some(split.sign) == usual && (word_could_go_on || split.is_between_columns()) {
            return Some(split);
        }
        // "Ready, steady, go" and "Mission: Impossible" are secrets; "cat = pet" is not.
        word_could_go_on &= split.sign == ',' || (split.sign == ':' && usual != Some(','));
    }
    find(row, '\t').filter(|tab| tab.has_clue()).or(Some(first))
}

/// The sign found in every row that has a separator at all. Of several, the one that most often
/// looks like the separator.
pub fn usual_sign(rows: &[&str]) -> Option<char> {
    let separated: Vec<_> = rows.iter().filter_map(|&row| Some((row, split(row, None)?))).collect();
    let mut usual = None;
    let mut most_votes = 0;
    for sign in SIGNS {
        let votes = separated.iter().filter(|(_, it)| it.sign == sign && it.has_clue()).count();
        if votes > most_votes && separated.iter().all(|(row, _)| find(row, sign).is_some()) {
            (usual, most_votes) = (Some(sign), votes);
        }
    }
    usual
}

/// The word and its clue, which is empty if the row has none.
pub fn word_and_clue(row: &str, usual: Option<char>) -> (RawCell<'_>, RawCell<'_>) {
    match split(row, usual) {
        // A clue lined up with a tab, as in `cat:<TAB>pet`.
        Some(tab) if tab.sign == '\t' && !tab.word.is_quoted => {
            let colon = splits(tab.word.raw, None).last().filter(|it| it.after.trim().is_empty());
            (colon.map_or(tab.word, |it| it.word), tab.clue())
        }
        Some(split) => (split.word, split.clue()),
        None => (Cells::new(row, '\t').remainder(), RawCell::default()),
    }
}

fn find(row: &str, sign: char) -> Option<Split<'_>> {
    splits(row, None).find(|it| it.sign == sign)
}

/// Every place where the row could be cut. A quoted word leaves one at most.
fn splits(row: &str, usual: Option<char>) -> impl Iterator<Item = Split<'_>> {
    let quoted = split_quoted(row).filter(|(_, after)| {
        let next = after.trim_start_matches(is_padding).chars().next();
        next.is_none_or(|it| sign_of(it).is_some())
    });
    let (text, most) = quoted.map_or((row, usize::MAX), |(_, after)| (after, 1));
    let last_bracket = text.rfind([')', ']']);
    let mut opened = None;
    let split_at = move |(at, character): (usize, char)| {
        match character {
            // A row that starts with `[` may be a whole list in brackets.
            '[' if at == 0 => {}
            '(' | '[' if Some(at) < last_bracket => opened = Some(at),
            ')' | ']' => return after_grammar(text, opened.take()?, at, remarks::is_grammar),
            '.' if opened.is_none() => {
                let start = (at.saturating_sub(LONGEST_ABBREVIATION + 1)..at)
                    .rfind(|&it| text.as_bytes()[it] == b' ')?;
                return after_grammar(text, start + 1, at, remarks::is_abbreviated_grammar);
            }
            _ => {}
        }
        // Nothing in `run (noun, verb)` parts a word from its clue.
        let sign = sign_of(character).filter(|&it| it == '\t' || opened.is_none())?;
        let (before, after) = (text.get(..at)?, text.get(at + character.len_utf8()..)?);
        let after = if sign == '-' { after.strip_prefix('-').unwrap_or(after) } else { after };
        let word = quoted.map_or(RawCell::plain(before), |(word, _)| word);
        let separates = (sign == ',' && usual == Some(',')) || separates(before, character, after);
        separates.then_some(Split { word, sign, after })
    };
    text.char_indices().filter_map(split_at).take(most)
}

/// In `harbour (n.) where boats shelter`, the part of speech is all that ends the word.
fn after_grammar(
    row: &str,
    open: usize,
    close: usize,
    is_grammar: fn(&str) -> bool,
) -> Option<Split<'_>> {
    let (word, after) = row.split_at_checked(close + 1)?;
    let is_clue_next = after.strip_prefix(' ')?.starts_with(char::is_alphabetic);
    (open > 0 && is_clue_next && is_grammar(word.get(open..)?)).then_some(Split {
        word: RawCell::plain(word),
        sign: ')',
        after,
    })
}

/// The text on either side of the first `sign`, where that is known to be the separator. A dash
/// then needs a space on one side only.
pub fn split_at_sign(row: &str, sign: char) -> Option<(&str, &str)> {
    row.char_indices().filter(|&(_, it)| sign_of(it) == Some(sign)).find_map(|(at, character)| {
        let (before, after) = (row.get(..at)?, row.get(at + character.len_utf8()..)?);
        let is_spaced = before.ends_with(is_padding) || after.starts_with(is_padding);
        let is_separator = match character {
            '-' => at > 0 && is_spaced,
            '–' => at > 0,
            _ => separates(before, character, after),
        };
        is_separator.then(|| (before.trim_end_matches('-'), after.trim_start_matches('-')))
    })
}

/// The text on either side of the first tab or run of spaces.
pub fn split_at_gap(row: &str) -> Option<(&str, &str)> {
    let row = row.trim();
    let starts_gap = |&(at, character): &(usize, char)| {
        let next = row.get(at + character.len_utf8()..).unwrap_or_default();
        character == '\t' || (character.is_whitespace() && next.starts_with(char::is_whitespace))
    };
    row.char_indices().find(starts_gap).map(|(at, _)| row.split_at(at))
}

fn sign_of(character: char) -> Option<char> {
    match character {
        '-' | '–' | '—' => Some('-'),
        ':' | '=' => Some(character),
        _ => is_delimiter(character).then_some(character),
    }
}

/// Not so in "merry-go-round", "10:30", "20,000" or "ice&nbsp;cream".
fn separates(before: &str, character: char, after: &str) -> bool {
    let follows_digit = before.ends_with(|it: char| it.is_ascii_digit());
    let digits_after = || after.bytes().take_while(u8::is_ascii_digit).count();
    match character {
        '-' | '–' => {
            before.ends_with(char::is_whitespace)
                && after.chars().next().is_none_or(char::is_whitespace)
        }
        ':' => !(follows_digit && digits_after() == 2),
        ',' => !(follows_digit && digits_after() == 3),
        ';' => !["&nbsp", "&amp", "&quot", "&#39"].iter().any(|it| before.ends_with(it)),
        _ => true,
    }
}
