//! One part of a proposal, and the question that it leaves open.

use crate::lists::import::choices::Choices;
use crate::lists::import::doubt::{Doubt, Question};

pub struct Suggestion<T> {
    pub value: T,
    pub doubt: Option<Doubt>,
}

/// A part of a reading, which the user can choose.
pub trait Part: Clone {
    fn chosen(self) -> Choices;
}

impl<T: Part> Suggestion<T> {
    pub fn sure(value: T) -> Self {
        Self { value, doubt: None }
    }

    /// Goes with `value`, and asks whether it should be `other`.
    pub fn asking(value: T, question: Question, example: &str, other: T) -> Self {
        let doubt = Doubt::new(question, example, other.chosen(), value.clone().chosen());
        Self { value, doubt: Some(doubt) }
    }
}
