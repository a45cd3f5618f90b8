//! One thing to work on, drawn from a player's own turning points.

use super::review::Review;
use super::step::Step;
use super::turning_point::Reason;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    StakesTheRound,
    OverlooksTheLastWord,
    TriesWhatCannotFit,
    PassesOverSureLetters,
    TakesLongShots,
}

impl From<Reason> for Habit {
    fn from(reason: Reason) -> Self {
        match reason {
            Reason::StakedTheRound => Self::StakesTheRound,
            Reason::OneWordLeft => Self::OverlooksTheLastWord,
            Reason::RuledOut => Self::TriesWhatCannotFit,
            Reason::FreeLetter | Reason::LikelierAfterSure => Self::PassesOverSureLetters,
            Reason::Likelier => Self::TakesLongShots,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub habit: Habit,
    /// How many of the rounds it turned.
    pub times: usize,
    /// The id of the latest of them, and its turning point.
    pub round_id: String,
    pub example: Step,
}

impl Tip {
    /// The commonest habit, or the latest of equals. `reviews` have their rounds' ids, oldest first.
    pub fn from_reviews(reviews: &[(String, Review)]) -> Option<Self> {
        let habit_in = |review: &Review| review.turning_point.map(|it| Habit::from(it.reason));
        let tips = reviews.iter().filter_map(|(id, review)| {
            let habit = habit_in(review)?;
            Some(Self {
                habit,
                times: reviews.iter().filter(|(_, it)| habit_in(it) == Some(habit)).count(),
                round_id: id.clone(),
                example: review.steps.get(review.turning_point?.step)?.clone(),
            })
        });
        tips.max_by_key(|tip| tip.times)
    }
}
