//! How likely each word is to be the secret, before any guess.

/// A word's share of the odds. Only the ratios between weights matter.
pub type Weight = u8;

/// What a file such as `public/solver/en-tiers.txt` says of each word of the list, as one digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    RareInflection,
    CommonInflection,
    RareBase,
    CommonBase,
}

impl Tier {
    const ALL: [Self; 4] =
        [Self::RareInflection, Self::CommonInflection, Self::RareBase, Self::CommonBase];

    pub fn digit(self) -> char {
        char::from(b'0' + self as u8)
    }

    pub fn from_digit(digit: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tier| tier.digit() == digit)
    }

    pub fn weight(self) -> Weight {
        match self {
            Self::RareInflection => 1,
            Self::CommonInflection => 2,
            Self::RareBase => 8,
            Self::CommonBase => 32,
        }
    }
}

/// The game uses the last of these. The others measure what it gains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weighting {
    Equal,
    /// A pack's word keeps its own tier, or has the lowest if the list lacks it.
    TiersAlone,
    /// The words of the everyday packs join the top tier, and the harder packs' at least the next.
    TiersAndPacks,
}

impl Weighting {
    /// One weight for each of the list's `count` words. Tiers that were made for another list, as
    /// a stale cache might supply, are ignored.
    pub(super) fn of_list(self, tiers: &str, count: usize) -> Vec<Weight> {
        let weights: Vec<_> =
            tiers.chars().filter_map(Tier::from_digit).map(Tier::weight).collect();
        if self == Self::Equal || weights.len() != count { vec![1; count] } else { weights }
    }

    pub(super) fn of_everyday_packs(self) -> Weight {
        self.of_packs(Tier::CommonBase)
    }

    pub(super) fn of_harder_packs(self) -> Weight {
        self.of_packs(Tier::RareBase)
    }

    fn of_packs(self, tier: Tier) -> Weight {
        if self == Self::TiersAndPacks { tier.weight() } else { 1 }
    }
}
