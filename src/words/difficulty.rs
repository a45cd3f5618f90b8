//! Difficulty by letter coverage. Length misleads: short words of rare letters are the hard ones.

use super::list::Entry;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    #[default]
    Any,
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: &[Self] = &[Self::Any, Self::Easy, Self::Medium, Self::Hard];

    pub fn id(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|difficulty| difficulty.id() == id)
    }

    /// This difficulty's third of `entries`. A pack too small to have thirds is given whole.
    pub fn select(self, entries: &[Entry]) -> Vec<&Entry> {
        let third = match self {
            Self::Hard if entries.len() >= 3 => 0,
            Self::Medium if entries.len() >= 3 => 1,
            Self::Easy if entries.len() >= 3 => 2,
            _ => return entries.iter().collect(),
        };
        let mut hardest_first: Vec<_> = coverage(entries).into_iter().zip(0..).collect();
        hardest_first.sort_unstable();
        hardest_first[entries.len() * third / 3..entries.len() * (third + 1) / 3]
            .iter()
            .map(|&(_, index)| &entries[index])
            .collect()
    }
}

/// For each entry, the sum over its distinct letters of how many entries contain that letter.
fn coverage(entries: &[Entry]) -> Vec<usize> {
    let mut totals = vec![0; entries.len()];
    let keys = entries.first().map_or("", |entry| entry.secret.language().keys());
    for key in keys.chars() {
        let holders: Vec<usize> = (0..entries.len())
            .filter(|&index| entries[index].secret.keys().any(|it| it == key))
            .collect();
        for &index in &holders {
            totals[index] += holders.len();
        }
    }
    totals
}
