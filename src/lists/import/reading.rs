//! How a list's text is taken apart.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub row_break: RowBreak,
    pub separator: Separator,
    pub columns: Columns,
    /// Numbers and bullets.
    pub drops_markers: bool,
    /// Whatever a word has in brackets.
    pub drops_remarks: bool,
    pub drops_markup: bool,
}

/// What ends a row, besides the end of a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RowBreak {
    #[default]
    Line,
    Sign(char),
    /// The next number, in numbered columns that stand side by side.
    Number,
    /// Every second line is the clue for the one above.
    TwoLines,
}

impl RowBreak {
    pub const ALL: [Self; 7] = [
        Self::Line,
        Self::TwoLines,
        Self::Number,
        Self::Sign('\t'),
        Self::Sign(';'),
        Self::Sign(','),
        Self::Sign('|'),
    ];
}

/// What parts a row's cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Separator {
    #[default]
    Nothing,
    /// Whichever sign is likeliest in each row, with a leaning to the list's usual one.
    Likeliest(Option<char>),
    /// This sign and no other. `-` stands for every kind of dash.
    Sign(char),
    /// A tab, or two or more spaces.
    Gap,
    Space,
    /// `cat, dog and owl.`
    Prose,
    Text(String),
}

impl Separator {
    /// Those that are the same in any list.
    pub const FIXED: [Self; 11] = [
        Self::Sign('\t'),
        Self::Sign(','),
        Self::Sign(';'),
        Self::Sign(':'),
        Self::Sign('-'),
        Self::Sign('='),
        Self::Sign('|'),
        Self::Gap,
        Self::Space,
        Self::Prose,
        Self::Nothing,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Columns {
    /// Counted from 0.
    Single {
        word: usize,
        clue: Option<usize>,
    },
    EveryCell,
    /// Several columns of words, `every` so many apart, each with its clues beside it.
    Pairs {
        first: usize,
        every: usize,
    },
}

impl Default for Columns {
    fn default() -> Self {
        Self::Single { word: 0, clue: Some(1) }
    }
}

impl Columns {
    /// Taking the words from the clues' column swaps the two.
    pub fn with_words_in(self, column: usize) -> Self {
        match self {
            Self::Single { word, clue } if clue == Some(column) => {
                Self::Single { word: column, clue: Some(word) }
            }
            Self::Single { clue, .. } => Self::Single { word: column, clue },
            Self::EveryCell | Self::Pairs { .. } => {
                Self::Single { word: column, clue: Some(column + 1) }
            }
        }
    }

    pub fn with_clues_in(self, column: usize) -> Self {
        match self.swapped() {
            Some(swapped) if column == self.first_word() => swapped,
            _ => Self::Single { word: self.first_word(), clue: Some(column) },
        }
    }

    pub fn without_clues(self) -> Self {
        Self::Single { word: self.first_word(), clue: None }
    }

    pub fn in_pairs(self) -> Self {
        let first = self.first_word();
        if matches!(self, Self::Pairs { .. }) {
            self
        } else {
            Self::Pairs { first, every: first + 2 }
        }
    }

    fn first_word(self) -> usize {
        match self {
            Self::Single { word, .. } | Self::Pairs { first: word, .. } => word,
            Self::EveryCell => 0,
        }
    }

    pub fn swapped(self) -> Option<Self> {
        match self {
            Self::Single { word, clue } => Some(Self::Single { word: clue?, clue: Some(word) }),
            Self::EveryCell | Self::Pairs { .. } => None,
        }
    }
}
