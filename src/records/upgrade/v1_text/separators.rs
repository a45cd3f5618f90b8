//! Finds where a word ends and its clue begins, though either may hold punctuation of its own.

use crate::lists::import::text::cells::{
    Cells, RawCell, is_delimiter, is_filler, is_padding, split_quoted,
};

/// In order of preference. `-` stands for every kind of dash.
const SIGNS: [char; 7] = ['\t', ';', '|', '=', '-', ':', ','];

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
    let split_at = move |(at, character): (usize, char)| {
        let sign = sign_of(character)?;
        let (before, after) = (text.get(..at)?, text.get(at + character.len_utf8()..)?);
        let after = if sign == '-' { after.strip_prefix('-').unwrap_or(after) } else { after };
        let word = quoted.map_or(RawCell::plain(before), |(word, _)| word);
        let separates = (sign == ',' && usual == Some(',')) || separates(before, character, after);
        separates.then_some(Split { word, sign, after })
    };
    text.char_indices().filter_map(split_at).take(most)
}

fn sign_of(character: char) -> Option<char> {
    match character {
        '-' | '–' | '—' => Some('-'),
        ':' | '=' => Some(character),
        _ => is_delimiter(character).then_some(character),
    }
}

/// Not so in "merry-go-round", "10:30" or "20,000".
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
        _ => true,
    }
}
