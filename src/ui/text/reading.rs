//! What the list editor says about a reading: its parts, its questions, and rows left out.

use crate::browser::intl;
use crate::game::Language;
use crate::lists::import::{Doubt, Question, RowBreak, Separator, SkipReason};

use super::refusals;

/// More of a doubt's rows than this are counted, and not named.
const NAMED_ROWS: usize = 4;

pub fn separator(separator: &Separator) -> String {
    match separator {
        Separator::Likeliest(None) => t!("reading.any-sign"),
        Separator::Likeliest(Some(usual)) => t!("reading.usual-sign", signs = signs(*usual)),
        Separator::Nothing => t!("reading.nothing"),
        Separator::Sign(sign) => signs(*sign),
        Separator::Gap => t!("reading.gaps"),
        Separator::Space => t!("reading.spaces"),
        Separator::Prose => t!("reading.prose"),
        Separator::Text(_) => t!("reading.other"),
    }
}

pub fn row_break(row_break: RowBreak) -> String {
    match row_break {
        RowBreak::Line => t!("reading.lines"),
        RowBreak::Sign(sign) => signs(sign),
        RowBreak::Number => t!("reading.numbers"),
        RowBreak::TwoLines => t!("reading.two-lines"),
    }
}

fn signs(sign: char) -> String {
    match sign {
        '\t' => t!("reading.tabs"),
        ',' => t!("reading.commas"),
        ';' => t!("reading.semicolons"),
        ':' => t!("reading.colons"),
        '-' => t!("reading.dashes"),
        '=' => t!("reading.equals-signs"),
        '|' => t!("reading.bars"),
        other => other.to_string(),
    }
}

/// The question, and the label of the button that answers yes.
pub fn doubt(Doubt { question, examples, .. }: &Doubt) -> (String, String) {
    let (text, count) = (examples.first().map_or("", String::as_str), examples.len());
    let mut named: Vec<_> =
        examples.iter().take(NAMED_ROWS).map(|it| t!("doubt.quoted", text = it)).collect();
    named.extend((count > NAMED_ROWS).then(|| t!("doubt.others", count = count - NAMED_ROWS)));
    let rows = intl::list(&named);
    match question {
        Question::MakeEveryCellAWord => {
            (t!("doubt.every-cell", text = text), t!("doubt.every-cell-yes"))
        }
        Question::SplitIntoWords => (t!("doubt.several", text = text), t!("doubt.several-yes")),
        Question::MakeEveryLineAWord => {
            (t!("doubt.every-line", text = text), t!("doubt.every-line-yes"))
        }
        Question::ReadAsClues => (t!("doubt.clues", text = text), t!("doubt.clues-yes")),
        Question::ReadSideBySide => {
            (t!("doubt.side-by-side", text = text), t!("doubt.side-by-side-yes"))
        }
        Question::TakeOtherColumn => (t!("doubt.column", text = text), t!("doubt.column-yes")),
        Question::Split => (t!("doubt.split", text = text), t!("doubt.split-yes")),
        Question::KeepWhole => (t!("doubt.whole", text = text), t!("doubt.whole-yes")),
        Question::LeaveOut => (
            t!("doubt.leave-out", count = count, rows = rows),
            t!("doubt.leave-out-yes", count = count),
        ),
        Question::Restore => (
            t!("doubt.restore", count = count, rows = rows),
            t!("doubt.restore-yes", count = count),
        ),
        Question::DropMarkers => (t!("doubt.markers", text = text), t!("doubt.markers-yes")),
        Question::DropRemarks => (t!("doubt.remarks", text = text), t!("doubt.remarks-yes")),
        Question::KeepRemarks => {
            (t!("doubt.keep-remarks", text = text), t!("doubt.keep-remarks-yes"))
        }
        Question::DropMarkup => (t!("doubt.markup", text = text), t!("doubt.markup-yes")),
    }
}

pub fn why_left_out(reason: SkipReason, language: Language) -> String {
    match reason {
        SkipReason::Title => t!("preview.title"),
        SkipReason::Header => t!("preview.header"),
        SkipReason::Heading => t!("preview.row-heading"),
        SkipReason::Comment => t!("preview.comment"),
        SkipReason::Unticked => t!("preview.unticked"),
        SkipReason::Duplicate { first_line } => t!("preview.duplicate", line = first_line),
        SkipReason::Unplayable(error) => refusals::secret(error, language),
        SkipReason::Garbled => t!("preview.garbled"),
        SkipReason::ClueTooLong => refusals::clue_too_long(),
    }
}
