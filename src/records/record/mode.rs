//! The table of modes. How each is played is in `play/modes/`.

/// What a mode's rounds add to.
#[derive(PartialEq)]
enum Counts {
    Together,
    /// Its odds would distort the win rate, the streaks and the ranking.
    Apart,
    ForNobody,
}

macro_rules! modes {
    ($($mode:ident: $id:literal, $counts:ident, $sections:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Mode { $($mode),* }

        impl Mode {
            pub const ALL: &[Self] = &[$(Self::$mode),*];
            const ROWS: &[(&str, Counts, &[&str])] = &[$(($id, Counts::$counts, &$sections)),*];
        }
    };
}

// The id, which is stored, and whose title is the message `mode.ID`; what its rounds count for; and
// the first part of each address that goes when a site drops it. With none, no site can drop it.
modes! {
    Solo:      "solo",       Together,  [];
    Daily:     "daily",      Together,  ["daily"];
    TwoPlayer: "two-player", Together,  ["two-player"];
    List:      "list",       Together,  ["lists", "l", "print", "class", "r", "tricky", "work", "teach", "p"];
    Challenge: "challenge",  Together,  [];
    Duel:      "duel",       Together,  [];
    Evil:      "evil",       Apart,     ["evil"];
    Survival:  "survival",   Apart,     ["survival"];
    SecondChance: "second-chance", Apart, [];
    Teams:     "teams",      ForNobody, ["projector"];
}

impl Mode {
    pub fn id(self) -> &'static str {
        Self::ROWS[self as usize].0
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.id() == id)
    }

    /// Whether its rounds are part of a player's record.
    pub fn is_personal(self) -> bool {
        Self::ROWS[self as usize].1 != Counts::ForNobody
    }

    pub fn is_counted_apart(self) -> bool {
        Self::ROWS[self as usize].1 == Counts::Apart
    }

    /// Whether the count is what its players play for.
    pub fn is_ranked(self) -> bool {
        Self::ROWS[self as usize].1 == Counts::Together
    }

    /// Rounds are counted together, and make a streak together, if this is the same for them.
    pub fn if_counted_apart(self) -> Option<Self> {
        self.is_counted_apart().then_some(self)
    }

    /// The first part of each address that a site loses by dropping it.
    pub fn sections(self) -> &'static [&'static str] {
        Self::ROWS[self as usize].2
    }
}
