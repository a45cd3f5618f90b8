//! The questions that the preview asks, each with the choices that its answers make.

use crate::game::spelling::tidy_up_to;

use super::choices::Choices;

const MAX_EXAMPLE_CHARACTERS: usize = 60;

/// Another reading that is plausible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub question: Question,
    /// The text that raised it.
    pub examples: Vec<String>,
    /// Leads to the other reading.
    pub yes: Choices,
    /// Settles on the present one.
    pub no: Choices,
}

impl Doubt {
    pub(super) fn new(question: Question, example: &str, yes: Choices, no: Choices) -> Self {
        Self { question, examples: vec![tidy_up_to(MAX_EXAMPLE_CHARACTERS, example)], yes, no }
    }

    /// About some rows, which a yes would tick or untick.
    pub(super) fn about_rows(question: Question, rows: &[String]) -> Option<Self> {
        let is_in = question == Question::Restore;
        let example = |row: &String| tidy_up_to(MAX_EXAMPLE_CHARACTERS, row);
        (!rows.is_empty()).then(|| Self {
            question,
            examples: rows.iter().map(example).collect(),
            yes: Choices::of_ticks(rows, is_in),
            no: Choices::of_ticks(rows, !is_in),
        })
    }
}

/// Each is named for what a yes would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    MakeEveryCellAWord,
    SplitIntoWords,
    MakeEveryLineAWord,
    ReadAsClues,
    ReadSideBySide,
    TakeOtherColumn,
    Split,
    KeepWhole,
    LeaveOut,
    Restore,
    DropMarkers,
    DropRemarks,
    KeepRemarks,
    DropMarkup,
}
