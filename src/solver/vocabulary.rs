//! Cutting a secret into words, and what each could be before any guess.

use super::Dictionary;
use super::word::Word;
use crate::game::{Cell, Secret};

/// What follows the apostrophe in "cat's" or "we'll". No dictionary lists these as words.
const ENDINGS: [&str; 7] = ["S", "T", "D", "M", "LL", "RE", "VE"];

/// An unbroken run of letters: "Wi-Fi" has two, and so has "don't".
struct Run {
    word: Word,
    follows_apostrophe: bool,
}

/// The dictionary, widened just enough to hold one secret.
pub struct Vocabulary<'d> {
    dictionary: &'d Dictionary,
    endings: Dictionary,
    added: Vec<Word>,
    runs: Vec<Run>,
    /// The words that called for an addition, as the board shows them.
    pub unknown_words: Vec<String>,
}

impl<'d> Vocabulary<'d> {
    pub fn new(dictionary: &'d Dictionary, secret: &Secret) -> Self {
        let mut vocabulary = Self {
            dictionary,
            endings: Dictionary::new(ENDINGS, []),
            added: Vec::new(),
            runs: Vec::new(),
            unknown_words: Vec::new(),
        };
        for cells in secret.cells().split(|cell| cell.shown == ' ') {
            vocabulary.learn(cells);
        }
        vocabulary
    }

    fn learn(&mut self, cells: &[Cell]) {
        for run in runs(cells) {
            if !self.known_options(&run).contains(&run.word) {
                let written: String = cells.iter().map(|cell| cell.shown).collect();
                let written = written.trim_matches(|it: char| !it.is_alphanumeric());
                push_new(&mut self.unknown_words, written.to_owned());
                push_new(&mut self.added, run.word.clone());
            }
            self.runs.push(run);
        }
    }

    fn known_options(&self, run: &Run) -> &[Word] {
        let length = run.word.spelling.len();
        let is_ending = run.follows_apostrophe && length <= 2;
        if is_ending { &self.endings } else { self.dictionary }.of_length(length)
    }

    /// The true word of each run.
    pub fn answer(&self) -> Vec<&Word> {
        self.runs.iter().map(|run| &run.word).collect()
    }

    /// What each run could be. An added word is offered wherever it fits, not just where it is.
    pub fn options(&self) -> Vec<Vec<&Word>> {
        let options_for = |run| {
            let mut options: Vec<_> = self.known_options(run).iter().collect();
            for word in &self.added {
                if word.spelling.len() == run.word.spelling.len() && !options.contains(&word) {
                    // Among the rest, so that its place in a list of examples gives nothing away.
                    let place =
                        options.partition_point(|it| it.listing_order() < word.listing_order());
                    options.insert(place, word);
                }
            }
            options
        };
        self.runs.iter().map(options_for).collect()
    }
}

fn runs(cells: &[Cell]) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut follows_apostrophe = false;
    for chunk in cells.chunk_by(|one, next| one.key.is_some() == next.key.is_some()) {
        let keys: String = chunk.iter().filter_map(|cell| cell.key).collect();
        runs.extend(Word::new(&keys).map(|word| Run { word, follows_apostrophe }));
        // An apostrophe before any letter is an opening quotation mark.
        follows_apostrophe = !runs.is_empty() && matches!(chunk, [Cell { shown: '\'', .. }]);
    }
    runs
}

fn push_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
