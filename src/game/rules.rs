//! The rule sets and what each event scores.

use super::Secret;

pub const POINTS_PER_LETTER: i32 = 10;
pub const POINTS_PER_MISS: i32 = -2;
pub const POINTS_FOR_WINNING: i32 = 100;
pub const POINTS_FOR_LOSING: i32 = -40;

/// How many slips of each kind are free where slips are counted.
pub const FREE_SLIPS: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    #[default]
    Classic,
    TenTries,
    AllOrNothing,
}

impl Rules {
    pub const ALL: &[Self] = &[Self::Classic, Self::TenTries, Self::AllOrNothing];

    /// The name used in saved rounds, links and forms.
    pub fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::TenTries => "ten-tries",
            Self::AllOrNothing => "all-or-nothing",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rules| rules.id() == id)
    }

    /// The round is lost on this miss.
    pub fn misses_allowed(self, secret: &Secret) -> usize {
        match self {
            Self::Classic => 7,
            Self::TenTries => 10,
            Self::AllOrNothing => secret.keys().count() * 3 / 2,
        }
    }

    /// Whether a wrong whole word loses at once, and repeated slips cost a miss.
    pub fn is_strict_about_words(self) -> bool {
        self == Self::AllOrNothing
    }
}
