//! Tells entries from the headings and notes among them: by their wording, or by their being unlike
//! the rest.

use crate::game::spelling::is_in_capitals;

use super::line::{CutLine, Role};
use super::text::{has_letters, is_sentence, most, names, share, starts_with_capital, word_count};

/// The roles that a line shows by itself.
pub fn assign_by_wording(lines: &mut [CutLine]) {
    // Where most lines begin with their week, that is a column.
    let firsts = lines.iter().map(|it| it.cell(0)).filter(|it| !it.is_empty());
    let has_labels = most(firsts, names::is_numbered_section);
    let colons_are_rare = !most(lines.iter(), |it| it.text().contains(':'));
    for index in (0..lines.len()).rev() {
        let heads_contents = lines.get(index + 1).is_some_and(|it| is_contents(&it.text()));
        let line = &mut lines[index];
        let (text, first) = (line.text(), line.lettered().next().map_or("", |(_, it)| it));
        let has_words = match line.has_several() {
            true => has_labels || line.is_marked || !line.is_typed || text.matches(',').count() > 1,
            false => line.is_marked || text.matches([',', '\t']).count() > 1,
        };
        if is_contents(&text) || is_to_fill_in(&text) || (heads_contents && word_count(&text) <= 3)
        {
            line.role = Role::Note;
        } else if line.row.is_heading
            || (!has_words
                && (names::is_section(first)
                    || names::LISTS.has(first) && names::is_section(&text)))
            || (colons_are_rare
                && text.ends_with(':')
                && !line.is_marked
                && line.row.cells.len() == 1
                && starts_with_capital(&text))
        {
            line.role = Role::Heading;
        }
    }
}

/// `Kitchen ..... page 4`
fn is_contents(text: &str) -> bool {
    (text.contains("...") || text.contains('…')) && text.ends_with(|it: char| it.is_ascii_digit())
}

/// `Name: ______ Date: ______`
fn is_to_fill_in(text: &str) -> bool {
    let Some((label, rest)) = text.split_once([':', '_', '.', '…']) else { return false };
    let is_blank = |part: &str| names::BLANKS.has(part) || !has_letters(part);
    starts_with_capital(label)
        && names::BLANKS.has(label)
        && (rest.trim_start().starts_with(['_', '…']) || rest.split_whitespace().all(is_blank))
}

/// What most entries of a table are like.
struct Habits {
    are_marked: bool,
    have_clues: bool,
    are_short: bool,
    begin_small: bool,
    /// Whether blank lines part blocks of entries, rather than each from the next.
    are_in_blocks: bool,
    /// The first column that many lines have a word in.
    margin: usize,
}

impl Habits {
    fn of(lines: &[CutLine]) -> Self {
        let entries = || lines.iter().filter(|it| it.role == Role::Entry);
        let firsts = || entries().filter_map(|it| it.lettered().next());
        let is_busy = |&column: &usize| share(entries(), |it| has_letters(it.cell(column))) > 0.4;
        let is_long_enough = entries().count() > 2;
        Self {
            are_marked: is_long_enough && most(entries(), |it| it.is_marked),
            have_clues: share(entries(), CutLine::has_several) > 0.4,
            are_short: share(firsts(), |(_, it)| word_count(it) <= 2) > 0.7,
            begin_small: !most(firsts(), |(_, it)| starts_with_capital(it)),
            are_in_blocks: share(entries().skip(1), |it| it.row.follows_gap) < 0.4,
            margin: (0..4).find(is_busy).unwrap_or(0),
        }
    }
}

/// The roles of the lines that are unlike the rest.
pub fn assign_by_habits(lines: &mut [CutLine]) {
    let habits = Habits::of(lines);
    let last_marked = lines.iter().rposition(|it| it.is_marked).unwrap_or(0);
    for index in 0..lines.len() {
        let (before, [line, after @ ..]) = lines.split_at_mut(index) else { break };
        if line.role == Role::Entry && !line.is_marked && (index > 0 || !after.is_empty()) {
            line.role = habits.role_of(line, before.last(), after.first(), index < last_marked);
        }
    }
}

impl Habits {
    fn role_of(
        &self,
        line: &CutLine,
        above: Option<&CutLine>,
        below: Option<&CutLine>,
        has_marks_below: bool,
    ) -> Role {
        let Some((column, text)) = line.lettered().next() else { return Role::Entry };
        let is_alone = !line.has_several();
        if is_alone && above.is_some_and(|it| self.runs_on(it, line, below.is_none())) {
            return Role::Continuation;
        }
        let opens_block = line.row.follows_gap && self.are_in_blocks
            || above.is_none_or(|it| it.role != Role::Entry);
        let has_block = below.is_some_and(|it| it.role == Role::Entry);
        let is_unlike = starts_with_capital(text) && (self.begin_small || word_count(text) > 1);
        let stands_apart =
            above.is_none() && self.are_in_blocks && below.is_some_and(|it| it.row.follows_gap);
        let is_heading = column < self.margin
            || (opens_block
                && self.have_clues
                && is_unlike
                && below.is_some_and(CutLine::has_several))
            || (opens_block
                && is_unlike
                && below.is_some_and(|it| it.text().matches(", ").count() > 2)
                && !line.text().contains(','))
            || (stands_apart && starts_with_capital(text))
            || (opens_block
                && has_block
                && self.begin_small
                && is_in_capitals(text)
                && text.len() > 3);
        let is_instruction = self.are_short
            && word_count(text) > 3
            && starts_with_capital(text)
            && (self.begin_small || self.are_marked || text.ends_with(['.', '!']));
        if is_alone && is_instruction {
            Role::Note
        } else if (is_alone && is_heading) || (self.are_marked && has_marks_below) {
            Role::Heading
        } else {
            Role::Entry
        }
    }

    /// Whether `line`, which has one cell, is the rest of a clue that was too long for the line `above`.
    fn runs_on(&self, above: &CutLine, line: &CutLine, is_last: bool) -> bool {
        let (Some((_, clue)), Some((column, text))) = (above.filled().last(), line.filled().next())
        else {
            return false;
        };
        let has_clue =
            above.role == Role::Continuation || (above.role == Role::Entry && above.has_several());
        let is_cut_short = word_count(clue) > 5 && !clue.ends_with('.') && word_count(text) > 1
            || clue.ends_with(',')
            || (word_count(clue) > 1
                && clue
                    .split_whitespace()
                    .next_back()
                    .is_some_and(|it| names::LINKING_WORDS.has(it)));
        let is_out_of_place = self.are_marked
            || (column > self.margin && word_count(text) > 1 && word_count(clue) > 1);
        let goes_on = match starts_with_capital(text) {
            true => text.ends_with('.') && !is_last,
            false => is_sentence(text) || text.ends_with('.') || is_cut_short || is_out_of_place,
        };
        self.have_clues && has_clue && !line.row.follows_gap && goes_on
    }
}
