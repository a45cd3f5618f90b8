//! The one guess of a round that gave away most.

use serde::{Deserialize, Serialize};

use super::step::Step;
use super::verdict::is_sound;

/// A miss that gave up less chance of a hit than this is not worth a player's regret.
const LEAST_GIVEN_AWAY: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurningPoint {
    /// Its place among the steps. That step's [`Step::yardstick`] would have been better.
    pub step: usize,
    pub reason: Reason,
}

/// Why another guess would have been better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// A wrong word lost the round outright, where a letter risked one miss.
    StakedTheRound,
    /// A single candidate was left.
    OneWordLeft,
    /// No candidate had the guess.
    RuledOut,
    /// The better letter was certain, and would have ruled words out.
    FreeLetter,
    /// The better letter was likelier, and came next after sure letters that told nothing.
    LikelierAfterSure,
    Likelier,
}

impl TurningPoint {
    /// Judged on the odds at the time, not on hindsight. A tie goes to the earlier guess.
    pub(super) fn find(steps: &[Step]) -> Option<Self> {
        let costs = steps.iter().enumerate().filter_map(|(at, step)| Some((at, given_away(step)?)));
        let (step, _) = costs.reduce(|most, it| if it.1 > most.1 { it } else { most })?;
        Some(Self { step, reason: Reason::new(&steps[step]) })
    }
}

fn given_away(step: &Step) -> Option<f32> {
    if step.is_fatal {
        return Some(f32::INFINITY);
    }
    let gap = step.yardstick.chance - step.chance;
    let is_poor = gap >= LEAST_GIVEN_AWAY && !is_sound(step.chance, step.yardstick.chance);
    (is_poor && !step.hit).then_some(gap)
}

impl Reason {
    fn new(step: &Step) -> Self {
        match step {
            Step { is_fatal: true, .. } => Self::StakedTheRound,
            Step { candidates: 1, .. } => Self::OneWordLeft,
            _ if step.chance <= 0.0 => Self::RuledOut,
            _ if step.yardstick.chance >= 1.0 => Self::FreeLetter,
            _ if step.yardstick.letter != step.best => Self::LikelierAfterSure,
            _ => Self::Likelier,
        }
    }
}
