//! The keys of an alphabet by their place in it, and sets of them.

use crate::game::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter(u8);

impl Letter {
    /// The most keys that a dictionary's alphabet may have.
    pub const COUNT: usize = 40;

    /// `None` for anything but one of the language's keys.
    pub fn new(key: char, language: Language) -> Option<Self> {
        let index = language.keys().chars().take(Self::COUNT).position(|it| it == key)?;
        Some(Self(index as u8))
    }

    pub fn key(self, language: Language) -> char {
        language.keys().chars().nth(self.index()).unwrap_or_default()
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A set of letters. It iterates in alphabetical order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Letters(u64);

impl Letters {
    pub fn all(language: Language) -> Self {
        Self((1 << language.keys().chars().take(Letter::COUNT).count()) - 1)
    }

    pub fn without(self, letter: Letter) -> Self {
        Self(self.0 & !(1 << letter.0))
    }

    pub fn iter(self) -> impl Iterator<Item = Letter> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let first = (rest != 0).then(|| Letter(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(first)
        })
    }
}
