//! Recognises a header row, such as `Word,Clue`, in any of our languages.

use crate::lists::import::cutter::split;
use crate::lists::import::reading::Separator;
use crate::lists::import::text::cells::{DELIMITERS, MAX_COLUMNS, RawCell};
use crate::lists::import::text::names::{self, BOOKKEEPING, CLUES, LANGUAGES, TOPICS, WORDS};
use crate::lists::import::text::{headings, separators, starts_with_capital, word_count};

#[derive(Clone)]
pub struct Header {
    /// Up to the last that is not empty.
    pub names: Vec<String>,
    pub separator: Separator,
    /// Whether its names alone show that it is no entry.
    pub is_certain: bool,
}

impl Header {
    pub fn read(row: &str) -> Option<Self> {
        if headings::is_to_fill_in(row) {
            return None;
        }
        let in_columns = |separator: Separator| {
            let cells = split(row, &separator, MAX_COLUMNS);
            Self::from_cells(row, &cells, separator)
        };
        let delimiters = DELIMITERS.into_iter().filter(|&it| row.contains(it));
        delimiters.map(Separator::Sign).find_map(in_columns).or_else(|| {
            let Some(cut) = separators::split(row, None) else { return in_columns(Separator::Gap) };
            let header = Self::from_cells(row, &[cut.word, cut.clue()], Separator::Sign(cut.sign))?;
            // A person's `clue: a hint` is an entry.
            (header.is_certain && names::is_for_words(cut.word.raw)).then_some(header)
        })
    }

    fn from_cells(row: &str, cells: &[RawCell], separator: Separator) -> Option<Self> {
        let mut names: Vec<String> = cells.iter().map(|it| it.text()).collect();
        names.truncate(names.iter().rposition(|it| !it.is_empty())? + 1);
        let named: Vec<&str> =
            names.iter().map(String::as_str).filter(|it| !["", "#"].contains(it)).collect();
        let any = |is_known: fn(&str) -> bool| named.iter().any(|it| is_known(it));
        let (has_words, has_clues) = (any(names::is_for_words), any(|it| CLUES.has(it)));
        let are_all_known = named.iter().all(|it| names::is_for_a_column(it));
        let are_capitalised = named.first().is_some_and(|it| starts_with_capital(it));
        let is_certain = match named[..] {
            [] => return None,
            [only] => WORDS.has(only),
            _ if has_words && has_clues => true,
            _ if named.iter().all(|it| LANGUAGES.has(it)) => true,
            // A vocabulary may well begin with "word,Wort".
            [_, ref later @ ..] if are_capitalised => {
                are_all_known || later.iter().any(|it| WORDS.has(it)) && !row.contains(", ")
            }
            _ => are_all_known && any(|it| WORDS.has(it)) && any(|it| BOOKKEEPING.has(it)),
        };
        // "word, world, worm" and "word: a unit of language" are entries.
        let is_likely = named.len() > 1
            && (has_clues
                || any(|it| [WORDS, TOPICS, LANGUAGES].iter().any(|known| known.has(it))))
            && (are_capitalised || are_all_known)
            && named.iter().all(|it| word_count(it) <= 2 || names::is_for_a_column(it))
            && !row.contains(", ");
        (is_certain || is_likely).then_some(Self { names, separator, is_certain })
    }

    /// Whether there is more to it than words and then clues.
    pub fn is_of_a_table(&self) -> bool {
        match self.names.as_slice() {
            [_] => false,
            [first, _] => !names::is_for_words(first),
            _ => true,
        }
    }

    pub fn sign(&self) -> Option<char> {
        if let Separator::Sign(sign) = self.separator { Some(sign) } else { None }
    }
}
