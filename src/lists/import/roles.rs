//! Tells entries from the headings and notes among them: by their wording, or by their being unlike
//! the rest.

use crate::game::spelling::is_in_capitals;

use super::line::{CutLine, Role};
use super::text::trimming::CLOZE;
use super::text::{has_letters, is_sentence, most, names, share, starts_with_capital, word_count};

/// The roles that a line shows by itself.
pub fn assign_by_wording(lines: &mut [CutLine]) {
    // Where most lines begin with their week, that is a column.
    let firsts = lines.iter().map(|it| it.cell(0)).filter(|it| !it.is_empty());
    let has_labels = most(firsts, names::is_numbered_section);
    let colons_are_rare = !most(lines.iter(), |it| it.text().contains(':'));
    let last_but_one =
        lines.len().checked_sub(2).filter(|&at| is_salutation(&lines[at].row.cells[0]));
    for index in (0..lines.len()).rev() {
        let heads_contents = lines.get(index + 1).is_some_and(|it| is_contents(&it.text()));
        let line = &mut lines[index];
        let (text, first) = (line.text(), line.lettered().next().map_or("", |(_, it)| it));
        let has_words = match line.has_several() {
            true => has_labels || line.is_marked || !line.is_typed || text.matches(',').count() > 1,
            false => line.is_marked || text.matches([',', '\t']).count() > 1,
        };
        let is_greeting =
            is_salutation(&line.row.cells[0]) || last_but_one.is_some_and(|at| at < index);
        if is_greeting
            || is_contents(&text)
            || is_to_fill_in(&text)
            || (heads_contents && word_count(&text) <= 3)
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

/// `Dear parents,` or `Thanks,`
fn is_salutation(line: &str) -> bool {
    line.ends_with(',')
        && line
            .split([' ', ','])
            .next()
            .is_some_and(|it| starts_with_capital(it) && names::GREETINGS.has(it))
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
    /// Whether there are several blocks, and only the first line of each has a capital.
    have_block_titles: bool,
    /// Whether nearly every cell is one word.
    are_single_words: bool,
    /// The first column that many lines have a word in.
    margin: usize,
}

impl Habits {
    fn of(lines: &[CutLine]) -> Self {
        let entries = || lines.iter().filter(|it| it.role == Role::Entry);
        let firsts = || entries().filter_map(|it| it.lettered().next());
        let is_busy = |&column: &usize| share(entries(), |it| has_letters(it.cell(column))) > 0.4;
        let is_long_enough = entries().count() > 2;
        let has_capital = |line: &CutLine| line.lettered().any(|(_, it)| starts_with_capital(it));
        let blocks: Vec<_> = lines.chunk_by(|_, next| !next.row.follows_gap).collect();
        let is_titled = |block: &&[CutLine]| {
            block.len() > 2
                && has_capital(&block[0])
                && !most(&block[1..], |it| starts_with_capital(it.cell(0)))
        };
        let short_firsts = || firsts().filter(|(_, it)| !is_sentence(it));
        Self {
            have_block_titles: blocks.len() > 1 && blocks.iter().all(is_titled),
            are_single_words: share(entries().flat_map(CutLine::lettered), |(_, it)| {
                word_count(it) == 1
            }) > 0.7,
            are_marked: is_long_enough && most(entries(), |it| it.is_marked),
            have_clues: share(entries(), CutLine::has_several) > 0.4,
            are_short: share(firsts(), |(_, it)| word_count(it) <= 2) > 0.6,
            begin_small: short_firsts().count() > 0
                && !most(short_firsts(), |(_, it)| starts_with_capital(it)),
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
        let is_surely_entry = line.is_marked || line.cell(0).contains(CLOZE);
        if line.role == Role::Entry && !is_surely_entry && (index > 0 || !after.is_empty()) {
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
        let is_at_top = above.is_none_or(|it| it.role != Role::Entry);
        // Under each week's name, the rule that it teaches.
        let describes_columns = is_at_top
            && self.are_single_words
            && line.lettered().count() > 1
            && line.lettered().all(|(_, it)| word_count(it) > 1);
        let is_unnumbered =
            self.are_marked && has_marks_below && line.fields.iter().all(|it| it.number.is_none());
        if self.begin_small
            && starts_with_capital(text)
            && text.split(' ').any(|it| names::FOOTERS.has(it))
        {
            return Role::Note;
        }
        if line.has_several() {
            return if describes_columns && !line.is_typed {
                Role::Note
            } else if is_unnumbered {
                Role::Heading
            } else {
                Role::Entry
            };
        }
        let opens_block = is_at_top || (line.row.follows_gap && self.are_in_blocks);
        if above.is_some_and(|it| self.runs_on(it, line, below.is_none())) {
            Role::Continuation
        } else if self.is_instruction(text) {
            Role::Note
        } else if is_unnumbered
            || column < self.margin
            || (opens_block && below.is_some_and(|it| self.heads(text, it, above.is_none())))
        {
            Role::Heading
        } else {
            Role::Entry
        }
    }

    fn is_instruction(&self, text: &str) -> bool {
        let (is_long, is_ended) = (word_count(text) > 3, text.ends_with(['.', '!']));
        let is_out_of_place = self.begin_small || self.are_marked;
        self.are_short
            && is_sentence(text)
            && starts_with_capital(text)
            && (is_long && (is_ended || is_out_of_place) || is_ended && self.begin_small)
    }

    /// Whether `text`, which opens a block, is its heading rather than its first word.
    fn heads(&self, text: &str, below: &CutLine, is_first: bool) -> bool {
        let is_unlike = self.begin_small || word_count(text) > 1;
        let has_more = is_unlike && self.have_clues && below.has_several()
            || below.text().matches(", ").count() > 2 && !text.contains(',');
        let stands_apart = is_first && self.are_in_blocks && below.row.follows_gap;
        let is_styled = self.begin_small
            && (is_in_capitals(text) && text.len() > 3 || is_first && word_count(text) > 2);
        starts_with_capital(text)
            && (has_more || stands_apart || is_styled || self.have_block_titles)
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
