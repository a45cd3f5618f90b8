//! What one device should hold, going by what was done on it. Nothing here calls `hangman::play`
//! or reads storage.

use std::collections::BTreeMap;

use hangman::records::record::mode::Mode;
use time::Date;

pub use lists::List;
pub use matches::{Match, Sides};
pub use people::People;
pub use played::{Played, Topic};

mod lists;
mod matches;
mod people;
mod played;
mod statistics;

pub type Id = String;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// Counts the actions on both devices.
    pub step: usize,
    pub date: Date,
}

#[derive(Clone, Default)]
pub struct Model {
    pub people: People,
    /// Every round that has begun. One leaves only with its player, or the teams' with its list.
    pub rounds: BTreeMap<Id, Played>,
    /// Oldest first.
    pub matches: Vec<Match>,
    pub lists: BTreeMap<Id, List>,
    /// The challenges that each profile has sent.
    pub sent: Vec<(Id, Topic)>,
}

impl Model {
    /// In the order that they ended.
    pub fn finished(&self) -> Vec<&Played> {
        let mut rounds: Vec<_> = self.rounds.values().filter(|it| it.is_finished()).collect();
        rounds.sort_by_key(|it| it.ended);
        rounds
    }

    pub fn in_play(&self) -> impl Iterator<Item = &Played> {
        self.rounds.values().filter(|it| !it.is_finished())
    }

    pub fn is_by(&self, played: &Played, name: &str) -> bool {
        self.people.is_called(&played.player, name)
    }

    pub fn delete_player(&mut self, name: &str) {
        let ids = self.people.ids_of(name);
        self.rounds.retain(|_, it| !ids.contains(&it.player));
        self.matches.retain(|it| !matches!(&it.sides, Sides::One(id) if ids.contains(id)));
        self.sent.retain(|(id, _)| !ids.contains(id));
        self.people.remove(name);
    }

    pub fn delete_list(&mut self, id: &str) {
        let topic = Topic::List(id.to_owned());
        self.rounds.retain(|_, it| it.is_finished() || it.topic != topic || it.mode != Mode::Teams);
        self.matches.retain(|it| it.topic != topic || matches!(it.sides, Sides::One(_)));
        self.lists.remove(id);
    }

    /// Whether a round has nobody left to count for: its player has gone, or its teams' match.
    pub fn is_orphan(&self, played: &Played) -> bool {
        match (played.mode, &played.match_id) {
            (Mode::Teams, Some(id)) => {
                self.find_match(id).is_none() && *id != matches::first_for_teams(&played.topic)
            }
            _ => self.people.name_of(&played.player).is_none(),
        }
    }
}
