//! Finds a separator that would mean nothing in a single row, but which most rows share.

use crate::lists::import::cutter::split;
use crate::lists::import::reading::Separator;
use crate::lists::import::text::cells::RawCell;
use crate::lists::import::text::{commonest, most, separators, start_of, word_count};

/// What people make separators from, as in `/////` or `->`.
const SYMBOLS: &str = "/\\~>→⇒·•…-=:.@#$%^+";
/// Those of which one is enough.
const LONE_SYMBOLS: [char; 8] = ['/', '\\', '~', '→', '⇒', '·', '•', '…'];

pub struct OwnSeparator<'a> {
    pub separator: Separator,
    /// A row that it cuts differently from the usual signs.
    pub example: &'a str,
    /// Whether it could hardly be part of the words.
    pub is_plain: bool,
    pub has_long_clues: bool,
}

pub fn find<'a>(rows: &[&'a str], usual: Option<char>) -> Option<OwnSeparator<'a>> {
    let symbols = commonest(rows.iter().filter_map(|row| first_symbols(row)));
    let symbols = symbols.map(|it| Separator::Text(it.to_owned()));
    let mut candidates = [Separator::Sign('-'), Separator::Gap].into_iter().chain(symbols);
    candidates.find_map(|separator| try_out(separator, rows, usual))
}

fn try_out<'a>(
    separator: Separator,
    rows: &[&'a str],
    usual: Option<char>,
) -> Option<OwnSeparator<'a>> {
    let is_news = |row: &&str| {
        let (usual_word, usual_clue) = separators::word_and_clue(row, usual);
        // A usual sign may be just the start of it, as in `::` or `=>`.
        let is_left_over = matches!(&separator, Separator::Text(text)
            if usual_clue.raw.starts_with(|it| text.ends_with(it)));
        cut(row, &separator)
            .is_some_and(|[word, _]| is_left_over || word.text() != usual_word.text())
    };
    let example = *rows.iter().find(|row| is_news(row))?;
    let has_long_clues =
        most(rows, |row| cut(row, &separator).is_some_and(|[_, clue]| word_count(clue.raw) > 1));
    let (is_shared, is_plain) = match &separator {
        // "well-known" and "look-up table" are secrets.
        Separator::Text(text) if text == "-" => {
            (has_long_clues && rows.len() > 1 && most(rows, is_news), false)
        }
        Separator::Text(text) => {
            let is_spaced = example.contains(&format!(" {text} "));
            (most(rows, is_news), is_spaced || text.chars().count() > 1)
        }
        _ => {
            let is_narrow =
                separator == Separator::Gap && !rows.iter().any(|it| it.trim().contains("   "));
            (most(rows, |row| cut(row, &separator).is_some()), !is_narrow)
        }
    };
    is_shared.then_some(OwnSeparator { separator, example, is_plain, has_long_clues })
}

/// The word and the clue, unless one of the usual signs comes first.
fn cut<'a>(row: &'a str, separator: &Separator) -> Option<[RawCell<'a>; 2]> {
    let [word, clue] = split(row, separator, 2)[..] else { return None };
    let is_first = separators::split(word.raw, None).is_none()
        && !clue.raw.starts_with([':', '=', '>', '-', '–', '—', '|', ';', ',']);
    (is_first && !clue.is_empty()).then_some([word, clue])
}

/// The row's first run of symbols that could be a separator, or the first three of them.
fn first_symbols(row: &str) -> Option<&str> {
    let has_pronunciation = row.contains(" /") && !row.contains(" / ") && !row.contains("//");
    let could_separate = |run: &&str| match *run {
        "/" => !has_pronunciation,
        _ if run.starts_with('.') => run.starts_with("..."),
        _ => run.chars().count() > 1 || run.contains(LONE_SYMBOLS),
    };
    let run = row.split(|it| !SYMBOLS.contains(it)).find(could_separate).map(|it| start_of(it, 3));
    let is_hyphenated = row.split(' ').next().is_some_and(|it| it.contains('-'));
    run.or(row.contains(" > ").then_some(">")).or(is_hyphenated.then_some("-"))
}
