//! A round is its setup and its moves. The board, misses, score and outcome follow from them.

use super::rules::{
    FREE_SLIPS, POINTS_FOR_LOSING, POINTS_FOR_WINNING, POINTS_PER_LETTER, POINTS_PER_MISS,
};
use super::{Cell, Guess, Move, Refusal, Rules, Secret};

pub(crate) const LIVES_FOR_THE_CLUE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    Won,
    Lost,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A letter of the secret, or the whole of it.
    Found,
    Missed,
    /// Lost the round outright.
    Fatal,
    /// The last free slip of its kind.
    Warned,
    Free,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub played: Move,
    pub effect: Effect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    secret: Secret,
    rules: Rules,
    turns: Vec<Turn>,
    outcome: Outcome,
    /// A pool that misses and the clue draw on. The round is lost when it is empty.
    lives: Option<usize>,
}

impl Round {
    pub fn new(secret: Secret, rules: Rules) -> Self {
        Self { secret, rules, turns: Vec::new(), outcome: Outcome::Playing, lives: None }
    }

    /// For a round that has no moves yet.
    pub(crate) fn with_lives(self, lives: Option<usize>) -> Self {
        Self { lives, ..self }
    }

    /// Rebuilds a round, or gives `None` if the moves could not have been played.
    pub fn replay(
        secret: Secret,
        rules: Rules,
        moves: impl IntoIterator<Item = Move>,
    ) -> Option<Self> {
        Self::new(secret, rules).after(moves)
    }

    pub(crate) fn after(mut self, moves: impl IntoIterator<Item = Move>) -> Option<Self> {
        for played in moves {
            self.play(played)?;
        }
        Some(self)
    }

    /// The same round with another secret, or `None` if the player could tell the difference.
    /// This is how an opponent decides the secret late.
    pub fn with_secret(&self, secret: Secret) -> Option<Self> {
        let other =
            Self::new(secret, self.rules).with_lives(self.lives).after(self.moves().cloned())?;
        (other.turns == self.turns && other.pattern() == self.pattern()).then_some(other)
    }

    pub fn guess(&mut self, guess: &Guess) -> Result<Effect, Refusal> {
        let played = self.interpret(guess)?;
        self.play(played).ok_or(Refusal::Ignored)
    }

    pub fn guess_letter(&mut self, letter: char) -> Result<Effect, Refusal> {
        self.guess(&Guess::Letter(letter))
    }

    /// Makes a move, or gives `None` and changes nothing if it is not allowed now.
    pub fn play(&mut self, played: Move) -> Option<Effect> {
        if self.outcome != Outcome::Playing || !self.allows(&played) {
            return None;
        }
        let effect = self.effect_of(&played);
        let is_word = matches!(played, Move::Word(_));
        self.turns.push(Turn { played, effect });
        self.outcome = match effect {
            Effect::Found if is_word || self.every_key_is_found() => Outcome::Won,
            Effect::Missed if self.misses_left() == 0 => Outcome::Lost,
            Effect::Fatal => Outcome::Lost,
            _ => Outcome::Playing,
        };
        Some(effect)
    }

    pub(crate) fn allows(&self, played: &Move) -> bool {
        let is_key = |key| self.secret.language().key_for(key) == Some(key);
        let is_well_formed = match played {
            Move::Letter(key) => is_key(*key),
            Move::Word(keys) => {
                keys.chars().all(is_key) && keys.chars().count() == self.secret.keys().count()
            }
            Move::Slip(_) => return self.rules.is_strict_about_words(),
            Move::Clue => self.lives.is_none() || self.misses_left() > LIVES_FOR_THE_CLUE,
            Move::GiveUp => true,
        };
        is_well_formed && !self.has_played(played)
    }

    fn effect_of(&self, played: &Move) -> Effect {
        match played {
            Move::Letter(key) if self.secret.keys().any(|it| it == *key) => Effect::Found,
            Move::Word(keys) if keys.chars().eq(self.secret.keys()) => Effect::Found,
            Move::Word(_) if self.rules.is_strict_about_words() => Effect::Fatal,
            Move::Letter(_) | Move::Word(_) => Effect::Missed,
            Move::Slip(_) => match self.moves().filter(|&it| it == played).count() + 1 {
                ..FREE_SLIPS => Effect::Free,
                FREE_SLIPS => Effect::Warned,
                _ => Effect::Missed,
            },
            Move::Clue => Effect::Free,
            Move::GiveUp => Effect::Fatal,
        }
    }

    fn every_key_is_found(&self) -> bool {
        self.secret.keys().all(|key| self.key_found(key).is_some())
    }

    pub fn secret(&self) -> &Secret {
        &self.secret
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        self.turns.iter().map(|turn| &turn.played)
    }

    pub fn has_played(&self, played: &Move) -> bool {
        self.moves().any(|it| it == played)
    }

    /// Whether anything has been found or missed, so that walking away is a loss.
    pub fn is_begun(&self) -> bool {
        let is_free = |turn: &Turn| matches!(turn.effect, Effect::Free | Effect::Warned);
        !self.turns.iter().all(is_free)
    }

    /// Whether `key` was found or missed, or `None` if it has not been tried.
    pub fn key_found(&self, key: char) -> Option<bool> {
        self.turns
            .iter()
            .find(|turn| matches!(turn.played, Move::Letter(it) if it == key))
            .map(|turn| turn.effect == Effect::Found)
    }

    pub fn misses_allowed(&self) -> usize {
        self.rules.misses_allowed(&self.secret)
    }

    /// The misses made. A fatal move is not one of them.
    pub fn misses(&self) -> usize {
        self.turns.iter().filter(|turn| turn.effect == Effect::Missed).count()
    }

    pub fn misses_left(&self) -> usize {
        let clue = if self.has_played(&Move::Clue) { LIVES_FOR_THE_CLUE } else { 0 };
        let pool = self.lives.map_or(usize::MAX, |lives| lives.saturating_sub(clue));
        match self.outcome {
            Outcome::Lost => 0,
            _ => self.misses_allowed().min(pool).saturating_sub(self.misses()),
        }
    }

    pub fn score(&self) -> i32 {
        let (letters, ending) = match self.outcome {
            Outcome::Won => (self.secret.distinct_keys().len(), POINTS_FOR_WINNING),
            Outcome::Lost => (self.letters_found(), POINTS_FOR_LOSING),
            Outcome::Playing => (self.letters_found(), 0),
        };
        letters as i32 * POINTS_PER_LETTER + self.misses() as i32 * POINTS_PER_MISS + ending
    }

    fn letters_found(&self) -> usize {
        self.turns.iter().filter(|turn| turn.effect == Effect::Found).count()
    }

    /// What the player sees in `cell`: everything shows once the round is over.
    pub fn visible(&self, cell: Cell) -> Option<char> {
        let is_hidden = self.outcome == Outcome::Playing
            && cell.key.is_some_and(|key| self.key_found(key).is_none());
        (!is_hidden).then_some(cell.shown)
    }

    /// The board in capitals, with `_` for each hidden letter.
    pub fn pattern(&self) -> String {
        let cells = self.secret.cells().iter();
        cells.map(|&cell| self.visible(cell).unwrap_or('_')).collect()
    }
}
