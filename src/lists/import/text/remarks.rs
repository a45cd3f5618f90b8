//! What stands beside a word without being part of it: `harbour (noun)`, `erupt v.`, `cat /kæt/`.

use super::{has_letters, names};

/// A word, and the remarks that were taken off it.
pub struct Remarked<'a> {
    pub word: String,
    pub remarks: Vec<&'a str>,
}

impl<'a> Remarked<'a> {
    /// Gives `None` if there is no remark, or nothing else.
    pub fn find(text: &'a str) -> Option<Self> {
        let (mut word, mut remarks, mut rest) = (String::new(), Vec::new(), text.trim());
        while let Some((before, opened)) = rest.split_once(['(', '['])
            && let Some((remark, after)) = opened.split_once([')', ']'])
        {
            word += before;
            remarks.push(remark);
            rest = after;
        }
        if let Some((before, last)) = rest.rsplit_once(' ')
            && (is_pronunciation(last) || is_abbreviated_grammar(last))
        {
            remarks.push(last);
            rest = before;
        }
        word += rest;
        (!remarks.is_empty() && has_letters(&word)).then_some(Self { word, remarks })
    }

    /// The first remark that is not a dictionary's, and so could be a clue or part of the secret.
    pub fn other_remark(&self) -> Option<&'a str> {
        self.remarks.iter().copied().find(|it| !is_grammar(it) && !is_pronunciation(it))
    }
}

/// `noun`, `adj.` or `n, v`.
pub fn is_grammar(text: &str) -> bool {
    let mut parts = text.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
    has_letters(text) && parts.all(|it| names::GRAMMAR.has(it))
}

/// Not the capital of "Henry V."
pub fn is_abbreviated_grammar(text: &str) -> bool {
    let is_short = text.chars().count() <= "prep.".len();
    text.strip_suffix('.').is_some_and(|it| is_short && !["noun", "verb"].contains(&it))
        && text.starts_with(char::is_lowercase)
        && is_grammar(text)
}

fn is_pronunciation(text: &str) -> bool {
    (text.len() > 2 && text.starts_with('/') && text.ends_with('/'))
        || text.contains(['ˈ', 'ː', 'ə', 'ɪ'])
}
