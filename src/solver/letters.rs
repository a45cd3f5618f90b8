//! The letters A to Z, and sets of them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter(u8);

impl Letter {
    pub const COUNT: usize = 26;

    /// `None` for anything but A to Z, in either case.
    pub fn new(key: char) -> Option<Self> {
        key.is_ascii_alphabetic().then(|| Self(key.to_ascii_uppercase() as u8 - b'A'))
    }

    pub fn key(self) -> char {
        char::from(b'A' + self.0)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A set of letters. It iterates in alphabetical order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Letters(u32);

impl Letters {
    pub const ALL: Self = Self((1 << Letter::COUNT) - 1);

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
