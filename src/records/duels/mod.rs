//! A duel: two people far apart play the same words, and take turns to go first.
//!
//! What is stored is the furthest link that has come. The rounds played here since are added each
//! time that it is read, so no word can be scored twice.

pub mod rivals;
pub mod word;

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::game::spelling::tidy_up_to;
use crate::game::{Language, Round};
use crate::sorting::Order;

use super::players::{self, names};
use super::record::{Record, moves};
use super::rounds;
use super::statistics::count::Finish;
use super::storage::{Prefix, Storage, ids};
use word::DuelWord;

pub const WORDS_TO_WIN: usize = 5;

/// A place in `seats`. Whoever began the duel has 0.
pub type Side = usize;
/// How `taken` writes each side, and a tie.
const MARKS: [char; 2] = ['0', '1'];
const TIE: char = '-';

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// Who they are in all their duels, on any device. Empty until an invitation is taken up.
    pub id: String,
    pub name: String,
    /// The id of the player who holds it on this device. No link has it, or what follows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub here: Option<String>,
    /// Whether they have taken the duel off their list. It stays, so that no link starts it afresh.
    #[serde(default, rename = "removed", skip_serializing_if = "std::ops::Not::not")]
    pub is_removed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub id: String,
    pub language: String,
    /// The pack whose shelf the words are dealt from.
    pub pack: String,
    pub seats: [Seat; 2],
    /// A mark for each word that both have played: who took it.
    pub taken: String,
    /// The latest of those, for its replay.
    pub last: Option<DuelWord>,
    /// The word that only one has played.
    pub open: Option<DuelWord>,
    /// The id of the duel that it is a rematch of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follows: Option<String>,
    /// Of the latest move, in milliseconds since 1970 UTC.
    pub time: u64,
}

/// The side with the better finish. A tie goes to nobody.
pub fn taker([first, second]: &[Round; 2]) -> Option<Side> {
    match Finish::of(first).cmp(&Finish::of(second)) {
        Ordering::Less => Some(0),
        Ordering::Equal => None,
        Ordering::Greater => Some(1),
    }
}

impl Duel {
    pub fn language(&self) -> Language {
        Language::from_code(&self.language).unwrap_or_default()
    }

    /// Whether the second seat is still for whoever opens the link.
    pub fn is_invitation(&self) -> bool {
        self.seats[1].id.is_empty()
    }

    /// Whether it began as `invitation`. Each person who takes one up has a duel of their own.
    pub fn answers(&self, invitation: &Self) -> bool {
        self.id.split_once('-').is_some_and(|(start, _)| start == invitation.id)
    }

    pub fn takers(&self) -> impl Iterator<Item = Option<Side>> {
        self.taken.chars().map(|mark| MARKS.iter().position(|&it| it == mark))
    }

    pub fn words_of(&self, side: Side) -> usize {
        self.takers().filter(|&it| it == Some(side)).count()
    }

    pub fn winner(&self) -> Option<Side> {
        (0..2).find(|&side| self.words_of(side) >= WORDS_TO_WIN)
    }

    /// Whoever answers one word goes first on the next, and then sends the link.
    pub fn sender(&self) -> Side {
        self.taken.len() % 2
    }

    pub fn receiver(&self) -> Side {
        1 - self.sender()
    }

    /// Who plays next, unless it is over.
    pub fn turn(&self) -> Option<Side> {
        let side = if self.open.is_some() { self.receiver() } else { self.sender() };
        self.winner().is_none().then_some(side)
    }

    pub fn rounds_played(&self) -> usize {
        2 * self.taken.len() + usize::from(self.open.is_some())
    }

    /// Whether it can have come about from `earlier`, as far as the two tell.
    pub fn continues(&self, earlier: &Self) -> bool {
        let word = match self.taken.len().checked_sub(earlier.taken.len()) {
            Some(0) => &self.open,
            Some(1) => &self.last,
            _ => &None,
        };
        let side = earlier.sender();
        let is_same_word = word.as_ref().zip(earlier.open.as_ref()).is_none_or(|(now, then)| {
            (&now.secret, &now.moves[side]) == (&then.secret, &then.moves[side])
        });
        self.taken.starts_with(&earlier.taken) && is_same_word
    }

    /// An answer's id holds its word, so it never passes for the answer to another.
    pub fn next_round_id(&self) -> String {
        let word = self.open.as_ref().map(|it| ids::of_text(&it.secret));
        format!("{}-{}-{}", self.id, self.taken.len(), word.as_deref().unwrap_or("first"))
    }

    /// Both rounds of the last word, by side.
    pub fn replay(&self) -> Option<[Round; 2]> {
        let round = |side| self.last.as_ref()?.round(side, self.language());
        Some([round(0)?, round(1)?])
    }

    fn add(&mut self, side: Side, record: &Record) {
        self.time = self.time.max(record.time);
        match self.open.take() {
            None => self.open = Some(DuelWord::led_by(side, record)),
            Some(mut word) => {
                word.moves[side] = moves::encode(&record.round);
                self.last = Some(DuelWord { clue: String::new(), ..word });
                self.taken.push(self.replay().as_ref().and_then(taker).map_or(TIE, |it| MARKS[it]));
            }
        }
    }

    /// With the rounds that have been played here since, and its players' present names.
    fn caught_up(mut self, storage: &dyn Storage) -> Self {
        while let Some(side) = self.turn()
            && let Some(record) = rounds::find(storage, &self.next_round_id())
        {
            self.add(side, &record);
        }
        for seat in &mut self.seats {
            let name = seat.here.as_ref().map(|player| players::name_of(storage, player));
            seat.name = name.filter(|it| !it.is_empty()).unwrap_or(seat.name.clone());
        }
        self
    }

    /// For one from storage, a backup or a link.
    pub(crate) fn validated(mut self) -> Option<Self> {
        let language = Language::from_code(&self.language)?;
        for seat in &mut self.seats {
            seat.name = tidy_up_to(names::MAX_CHARACTERS, &seat.name);
        }
        [self.last, self.open] = [self.last, self.open].map(|word| word.map(DuelWord::tidied));
        let is_seat = |it: &Seat| {
            ids::is_valid_player(&it.id) && it.here.as_deref().is_none_or(ids::is_valid_player)
        };
        let is_seated = is_seat(&self.seats[0])
            && if self.is_invitation() { self.taken.is_empty() } else { is_seat(&self.seats[1]) };
        let is_scored = self.taken.chars().all(|it| it == TIE || MARKS.contains(&it))
            && self.words_of(0).max(self.words_of(1)) <= WORDS_TO_WIN
            && self.words_of(0).min(self.words_of(1)) < WORDS_TO_WIN;
        let is_playable = self.last.is_some() == self.replay().is_some()
            && self.open.as_ref().is_none_or(|it| it.round(self.sender(), language).is_some());
        let has_ids = ids::is_valid_match(&self.id) && ids::is_valid(&self.next_round_id());
        (is_seated && is_scored && is_playable && has_ids).then_some(self)
    }

    pub(crate) fn at(storage: &dyn Storage, key: &str) -> Option<Self> {
        let id = Prefix::Duel.name(key)?.trim_end_matches('+');
        let stored = storage.load(key).and_then(Self::validated).filter(|it| it.id == id);
        Some(stored?.caught_up(storage))
    }

    /// A damaged value is left as it is, and the duel goes under the same key with `+`.
    pub(crate) fn key(storage: &dyn Storage, id: &str) -> String {
        let mut key = Prefix::Duel.key(id);
        while storage.get(&key).is_some() && Self::at(storage, &key).is_none() {
            key.push('+');
        }
        key
    }

    pub fn load(storage: &dyn Storage, id: &str) -> Option<Self> {
        Self::at(storage, &Self::key(storage, id))
    }

    /// The one that moved last comes last.
    pub fn all(storage: &dyn Storage) -> Vec<Self> {
        let mut all: Vec<_> =
            storage.keys().iter().filter_map(|it| Self::at(storage, it)).collect();
        all.order_by_key(|it| (it.time, it.id.clone()));
        all
    }

    /// The further of it and the same duel here, with every seat that is held in either.
    pub fn joined(self, storage: &dyn Storage) -> Self {
        let Some(ours) = Self::load(storage, &self.id) else { return self.caught_up(storage) };
        let mut joined =
            if self.rounds_played() > ours.rounds_played() { &self } else { &ours }.clone();
        for (side, seat) in joined.seats.iter_mut().enumerate() {
            let held = if ours.seats[side].here.is_some() { &ours } else { &self };
            (seat.here, seat.is_removed) =
                (held.seats[side].here.clone(), held.seats[side].is_removed);
        }
        joined.caught_up(storage)
    }

    pub fn save(&self, storage: &dyn Storage) {
        storage.save(&Self::key(storage, &self.id), self);
    }

    /// Gives up the seats of these players. It goes once nobody here has one.
    pub fn leave(mut self, storage: &dyn Storage, is_leaving: impl Fn(&str) -> bool) {
        let left =
            self.seats.iter_mut().filter_map(|it| it.here.take_if(|id| is_leaving(id))).count();
        if self.seats.iter().all(|it| it.here.is_none()) {
            storage.remove(&Self::key(storage, &self.id));
        } else if left > 0 {
            self.save(storage);
        }
    }
}
