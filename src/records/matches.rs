//! Running scores between people who share a device.

use std::ops::RangeInclusive;

use super::fields;
use super::players::is_same_name;
use super::storage::{Shelf, Storage};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Side {
    pub name: String,
    pub wins: u16,
}

/// Two friends: one sets the word and one guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Duel {
    pub setter: Side,
    pub guesser: Side,
}

impl Duel {
    const SETTING: &str = "duel";

    pub fn load(storage: &dyn Storage) -> Option<Self> {
        let line = storage.get(&Shelf::Setting.key(Self::SETTING))?;
        let [setter, setter_wins, guesser, guesser_wins] = fields::split(&line)?;
        Some(Self {
            setter: Side { name: setter, wins: setter_wins.parse().ok()? },
            guesser: Side { name: guesser, wins: guesser_wins.parse().ok()? },
        })
    }

    pub fn save(&self, storage: &dyn Storage) {
        let Self { setter, guesser } = self;
        let wins = [setter.wins.to_string(), guesser.wins.to_string()];
        let line = fields::join(&[&setter.name, &wins[0], &guesser.name, &wins[1]]);
        storage.set(&Shelf::Setting.key(Self::SETTING), &line);
    }

    pub fn swapped(self) -> Self {
        Self { setter: self.guesser, guesser: self.setter }
    }

    /// The tally goes on while the same two play, whichever of them sets the word.
    pub fn between(self, setter: &str, guesser: &str) -> Self {
        let side = |name: &str| Side { name: name.to_owned(), wins: 0 };
        [self.clone(), self.swapped()]
            .into_iter()
            .find(|duel| {
                is_same_name(&duel.setter.name, setter) && is_same_name(&duel.guesser.name, guesser)
            })
            .unwrap_or_else(|| Self { setter: side(setter), guesser: side(guesser) })
    }

    pub fn note(&mut self, guessed: bool) {
        let winner = if guessed { &mut self.guesser } else { &mut self.setter };
        winner.wins = winner.wins.saturating_add(1);
    }
}

/// Teams at a projector, taking one guess each in turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Teams {
    scores: Vec<i32>,
    turn: usize,
}

impl Default for Teams {
    fn default() -> Self {
        Self::new(*Self::COUNTS.start())
    }
}

impl Teams {
    pub const COUNTS: RangeInclusive<usize> = 2..=4;
    const SETTING: &str = "teams";

    pub fn new(count: usize) -> Self {
        Self { scores: vec![0; count.clamp(*Self::COUNTS.start(), *Self::COUNTS.end())], turn: 0 }
    }

    pub fn load(storage: &dyn Storage) -> Option<Self> {
        let fields = fields::split_all(&storage.get(&Shelf::Setting.key(Self::SETTING))?);
        let (turn, scores) = fields.split_first()?;
        let scores: Vec<i32> = scores.iter().map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let turn = turn.parse().ok().filter(|&turn| turn < scores.len())?;
        Self::COUNTS.contains(&scores.len()).then_some(Self { scores, turn })
    }

    pub fn save(&self, storage: &dyn Storage) {
        let scores: String = self.scores.iter().map(|score| format!("|{score}")).collect();
        storage.set(&Shelf::Setting.key(Self::SETTING), &format!("{}{scores}", self.turn));
    }

    pub fn scores(&self) -> &[i32] {
        &self.scores
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    /// Gives what a guess scored to the team that made it, and passes the turn.
    pub fn note(&mut self, points: i32) {
        self.scores[self.turn] = self.scores[self.turn].saturating_add(points);
        self.turn = (self.turn + 1) % self.scores.len();
    }
}
