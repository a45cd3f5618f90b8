//! What a list's entries have in common, and so whether a row is one of them.

use crate::lists::import::cutter::Item;
use crate::lists::import::text::rows::Row;
use crate::lists::import::text::{
    has_letters, headings, markers, markup, most, starts_with_capital, word_count,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Entry,
    /// Kept, with a question.
    OddEntry,
    /// Left out, with a question.
    LikelyHeading,
    Heading,
}

/// Where a row stands among the others.
#[derive(Clone, Copy)]
pub struct Surroundings {
    is_first: bool,
    /// It has a line to itself, at the top or below a blank line.
    opens_block: bool,
    /// It is one of several on the first line, all of which have capitals.
    heads_a_column: bool,
    is_below_section_name: bool,
    is_above_gap: bool,
    is_above_number_one: bool,
}

impl Surroundings {
    /// Of each of the `items` on the line `row`.
    pub fn of(previous: Option<Row>, row: Row, next: Option<Row>, items: &[Item]) -> Self {
        let (is_first, is_alone) = (previous.is_none(), items.len() == 1);
        let has_capitals = || items.iter().all(|it| starts_with_capital(it.word.raw));
        Self {
            is_first,
            opens_block: is_alone && (is_first || row.follows_gap),
            heads_a_column: is_first && !is_alone && next.is_some() && has_capitals(),
            is_below_section_name: previous.is_some_and(|it| headings::names_a_section(it.text)),
            is_above_gap: is_alone && next.is_some_and(|it| it.follows_gap),
            is_above_number_one: next.and_then(|it| markers::leading_number(it.text)) == Some(1),
        }
    }
}

pub struct Habits {
    has_markers: bool,
    has_clues: bool,
    is_lower_case: bool,
    has_single_words: bool,
    /// Some entries have a capital, such as Wednesday, so one more means nothing.
    has_proper_nouns: bool,
    /// Several rows read as headings.
    has_sections: bool,
    /// So many do that they must be the entries.
    is_about_sections: bool,
    is_double_spaced: bool,
}

impl Habits {
    pub fn of(sample: &[(Item, Surroundings)]) -> Self {
        let count = |has: &dyn Fn(&Item) -> bool| sample.iter().filter(|(it, _)| has(it)).count();
        let (marked, sections) = (count(&|it| it.is_marked), count(&is_named_section));
        let is_about_sections = sections * 3 >= sample.len() * 2;
        let has_markers = marked > 1 && marked * 5 >= sample.len() * 2;
        let mut typical: Vec<_> =
            sample.iter().filter(|(_, place)| !place.heads_a_column).collect();
        typical.retain(|(it, _)| if has_markers { it.is_marked } else { !is_named_section(it) });
        let has_clues = typical.len() > 2 && most(&typical, |(it, _)| !it.clue.is_empty());
        typical.retain(|(it, _)| !has_clues || !it.clue.is_empty());
        let usually =
            |has: fn(&Item) -> bool| typical.len() > 2 && most(&typical, |(it, _)| has(it));
        Self {
            has_markers,
            has_clues,
            is_lower_case: usually(|it| !starts_with_capital(it.word.raw)),
            has_single_words: usually(|it| word_count(it.word.raw) == 1),
            has_proper_nouns: typical
                .iter()
                .any(|(it, place)| starts_with_capital(it.word.raw) && !place.opens_block),
            has_sections: sections > 1 && !is_about_sections,
            is_about_sections,
            is_double_spaced: most(sample, |(_, place)| place.opens_block),
        }
    }

    pub fn standing(&self, item: &Item, place: Surroundings) -> Role {
        let word = item.word.raw.trim();
        if item.is_label || headings::is_to_fill_in(item.text) {
            return Role::Heading;
        } else if !has_letters(word) {
            return Role::Entry;
        }
        let opens_block = place.opens_block && (place.is_first || !self.is_double_spaced);
        let is_bare = !item.is_marked && item.clue.is_empty();
        let lacks_marker = self.has_markers && !item.is_marked;
        let lacks_clue = self.has_clues && item.clue.is_empty();
        let has_capital = starts_with_capital(word);
        let has_odd_capital = self.is_lower_case && has_capital && !item.is_marked;
        let longest_phrase = if has_capital { 3 - usize::from(opens_block) } else { 4 };
        let is_sentence = self.has_single_words && is_bare && word_count(word) > longest_phrase;
        // Among entries with clues, `Dog:` is one whose clue is still to come.
        let introduces = is_bare
            && item.text.trim_end().ends_with(':')
            && (has_odd_capital || word_count(word) > 1 || (has_capital && opens_block));
        let is_named = !self.is_about_sections && (introduces || is_named_section(item));

        // One way of being unlike the rest raises a question. It takes two to leave a row out.
        let signs_of_a_heading = [
            is_named && (opens_block || lacks_marker || self.has_sections),
            lacks_marker && (has_odd_capital || is_sentence || place.is_above_number_one),
            has_odd_capital && (place.heads_a_column || introduces || (lacks_clue && opens_block)),
            is_sentence && word.ends_with(['.', '!']),
        ];
        let oddities = [
            is_named || lacks_marker || is_sentence || holds_code(word),
            lacks_clue && (has_odd_capital || (has_capital && opens_block)),
            has_odd_capital && opens_block && !self.has_proper_nouns,
            has_odd_capital && !self.has_clues && word_count(item.clue.raw) == 1,
            self.has_sections && place.is_below_section_name && is_bare && word_count(word) > 1,
            place.is_first && place.is_above_gap && is_bare && !self.is_double_spaced,
        ];
        if is_named && is_bare && place.is_first {
            Role::Heading
        } else if signs_of_a_heading.contains(&true) {
            Role::LikelyHeading
        } else if oddities.contains(&true) {
            Role::OddEntry
        } else {
            Role::Entry
        }
    }
}

/// For a row whose separator is not yet known.
pub fn is_plainly_a_heading(row: &str) -> bool {
    let is_bare = !row.contains([',', '\t', ';']);
    headings::is_to_fill_in(row) || (is_bare && headings::names_a_section(row))
}

fn is_named_section(item: &Item) -> bool {
    !item.is_marked && headings::names_a_section(item.word.raw)
}

/// What is left of a separator, a formula or an address.
fn holds_code(word: &str) -> bool {
    word.contains(['{', '}', '\\', '|', '=', '@', '©', '\t'])
        || markup::replace_entities(word)
            .split_once('&')
            .is_some_and(|(_, rest)| rest.contains(';'))
        || word.contains("//")
        || word.contains("www.")
}
