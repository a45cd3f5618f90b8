//! Duels as one player sees them, and the record against each opponent.

use std::collections::HashSet;

use crate::records::players::{self, names};
use crate::records::storage::Storage;
use crate::sorting::Order;

use super::{Duel, Seat, Side};

/// A duel from one side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bout {
    pub duel: Duel,
    pub side: Side,
}

impl Bout {
    /// If the current player holds a seat. Two players who were joined hold both.
    pub fn of(storage: &dyn Storage, duel: Duel) -> Option<Self> {
        let (player, first) = (players::current_id(storage)?, duel.turn().unwrap_or(0));
        let is_held = |&side: &Side| {
            duel.seats[side].here.as_ref().is_some_and(|it| players::is_same(storage, it, &player))
        };
        [first, 1 - first].into_iter().find(is_held).map(|side| Self { duel, side })
    }

    pub fn load(storage: &dyn Storage, id: &str) -> Option<Self> {
        Self::of(storage, Duel::load(storage, id)?)
    }

    /// The current player's. The one that moved last comes last.
    pub fn all(storage: &dyn Storage) -> Vec<Self> {
        Duel::all(storage).into_iter().filter_map(|duel| Self::of(storage, duel)).collect()
    }

    /// Those that they have not removed.
    pub fn listed(storage: &dyn Storage) -> Vec<Self> {
        Self::all(storage).into_iter().filter(|it| !it.own_seat().is_removed).collect()
    }

    pub fn set_removed(mut self, storage: &dyn Storage, is_removed: bool) {
        if std::mem::replace(&mut self.duel.seats[self.side].is_removed, is_removed) != is_removed {
            self.duel.save(storage);
        }
    }

    pub fn own_seat(&self) -> &Seat {
        &self.duel.seats[self.side]
    }

    pub fn rival(&self) -> &Seat {
        &self.duel.seats[1 - self.side]
    }

    /// The words taken: one's own, then the rival's.
    pub fn score(&self) -> [usize; 2] {
        [self.side, 1 - self.side].map(|side| self.duel.words_of(side))
    }

    pub fn is_own_turn(&self) -> bool {
        self.duel.turn() == Some(self.side)
    }

    /// `None` while it goes on.
    pub fn is_won(&self) -> Option<bool> {
        self.duel.winner().map(|winner| winner == self.side)
    }

    /// Whether the rival needs a link from this side, for their turn or to learn how it ended.
    pub fn has_link_to_send(&self) -> bool {
        self.duel.sender() == self.side && !self.is_own_turn()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub id: String,
    /// With a number, if another rival has the same name.
    pub name: String,
    /// The one that moved last comes last.
    pub bouts: Vec<Bout>,
}

impl Rival {
    /// Duels won and lost.
    pub fn record(&self) -> [usize; 2] {
        [true, false].map(|won| self.bouts.iter().filter(|it| it.is_won() == Some(won)).count())
    }

    /// Those under way or, if there are none, the last to end.
    pub fn current(&self) -> Vec<&Bout> {
        let open: Vec<_> = self.bouts.iter().filter(|it| it.is_won().is_none()).collect();
        if open.is_empty() { Vec::from_iter(self.bouts.last()) } else { open }
    }
}

/// Those who are waiting for the player come first, and then the most recent.
pub fn rivals(bouts: &[Bout]) -> Vec<Rival> {
    let mut rivals: Vec<Rival> = Vec::new();
    for bout in bouts.iter().filter(|it| !it.duel.is_invitation()) {
        let Seat { id, name, .. } = bout.rival().clone();
        let known = rivals.iter().position(|it| it.id == id).map(|at| rivals.remove(at).bouts);
        rivals.insert(
            0,
            Rival { id, name, bouts: [known.unwrap_or_default(), vec![bout.clone()]].concat() },
        );
    }
    // By id, so that namesakes keep their numbers as they take turns.
    let (mut by_id, mut taken) = (Vec::from_iter(&mut rivals), HashSet::new());
    by_id.order_by_key(|it| it.id.clone());
    for rival in by_id {
        let free = names::numbered(&rival.name).find(|it| taken.insert(names::key(it)));
        rival.name = free.unwrap_or_default();
    }
    let (waiting, rest): (Vec<_>, _) =
        rivals.into_iter().partition(|it| it.bouts.iter().any(Bout::is_own_turn));
    [waiting, rest].concat()
}

/// The player's invitations from which nothing has come back.
pub fn unanswered(storage: &dyn Storage) -> Vec<Bout> {
    let (all, mut listed) = (Bout::all(storage), Bout::listed(storage));
    listed.retain(|it| {
        it.duel.is_invitation() && !all.iter().any(|other| other.duel.answers(&it.duel))
    });
    listed
}
