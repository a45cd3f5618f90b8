//! Takes markup and remarks off each word as the reading says, and asks about any that is unclear.

use super::choices::Choices;
use super::doubt::{Doubt, Question};
use super::reading::Reading;
use super::text::markup;
use super::text::remarks::Remarked;

/// A shorter remark, as in `colour(s)`, would make no clue.
const SHORTEST_CLUE: usize = 3;

pub struct Trimmer<'a> {
    choices: &'a Choices,
    drops_markup: bool,
    drops_remarks: bool,
    markup_doubt: Option<Doubt>,
    remark_doubt: Option<Doubt>,
}

impl<'a> Trimmer<'a> {
    pub fn new(reading: &Reading, choices: &'a Choices) -> Self {
        let Reading { drops_markup, drops_remarks, .. } = *reading;
        Self { choices, drops_markup, drops_remarks, markup_doubt: None, remark_doubt: None }
    }

    pub fn trim(&mut self, word: &mut String, clue: &mut String) {
        if self.drops_markup {
            (*word, *clue) = (markup::without(word), markup::without(clue));
        } else if self.choices.drops_markup.is_none() && self.markup_doubt.is_none() {
            let example =
                markup::is_in(word).then_some(&*word).or(markup::has_html(clue).then_some(&*clue));
            let drops = Choices::of_markup;
            self.markup_doubt =
                example.map(|it| Doubt::new(Question::DropMarkup, it, drops(true), drops(false)));
        }
        let Some(remarked) = Remarked::find(word) else { return };
        let remark = remarked.other_remark();
        if self.choices.drops_remarks.is_none() && (remark.is_some() || !self.drops_remarks) {
            self.doubt_remark(word);
        }
        if self.drops_remarks {
            if clue.trim().is_empty() {
                *clue =
                    remark.filter(|it| it.len() >= SHORTEST_CLUE).unwrap_or_default().to_owned();
            }
            *word = remarked.word;
        }
    }

    fn doubt_remark(&mut self, word: &str) {
        let drops = Choices::of_remarks;
        let now = self.drops_remarks;
        let question = if now { Question::KeepRemarks } else { Question::DropRemarks };
        self.remark_doubt
            .get_or_insert_with(|| Doubt::new(question, word, drops(!now), drops(now)));
    }

    pub fn doubts(self) -> impl Iterator<Item = Doubt> {
        self.markup_doubt.into_iter().chain(self.remark_doubt)
    }
}
