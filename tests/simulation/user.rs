//! Someone at one tab, for one action. Each action is done to the game and to the model alike.

use std::collections::BTreeSet;
use std::rc::Rc;

use hangman::game::Rules;
use hangman::links::challenge::Challenge;
use hangman::play::device::{Device, Random};
use hangman::records::players;
use hangman::records::players::roster::Roster;
use rand::seq::IndexedRandom;

use crate::board::Awaited;
use crate::browser::{Browser, Screen, Tab};
use crate::diary::Diary;
use crate::model::{Id, Model, Moment, Played};
use crate::place::Place;

/// Few, so that they meet often, and one in two spellings.
const NAMES: &[&str] = &["Ada", "ADA", "Bob", "Cy", "Dee", "Eve"];
/// What the interface calls the nameless player.
pub const GUEST: &str = "Guest";

pub struct User<'a, 'run> {
    pub random: &'a mut Random,
    pub now: Moment,
    pub model: &'a mut Model,
    pub tab: &'a mut OpenTab,
    /// Where the device's other tabs are, and the round that each shows.
    pub in_other_tabs: Vec<(Place, Id)>,
    pub mail: &'a mut Mail,
    pub diary: &'a mut Diary<'run>,
}

/// What passes between the devices.
#[derive(Default)]
pub struct Mail {
    pub challenges: Vec<Challenge>,
    /// Each file, and the model as it stood then.
    pub backups: Vec<(String, Model)>,
}

pub struct OpenTab {
    pub device: Rc<Tab>,
    pub visit: Option<Visit>,
    /// The rounds that it has shown, and those of them that it has made a move in.
    pub shown: BTreeSet<Id>,
    pub moved_in: BTreeSet<Id>,
    /// The players' rounds that it has ended since the last Quit.
    pub sitting: BTreeSet<Id>,
}

/// A stay on a screen with a board.
pub struct Visit {
    pub place: Place,
    pub screen: Screen,
    /// The round as this tab last saw it.
    pub board: Option<Played>,
    /// A challenge that its sender is trying out.
    pub is_trial: bool,
    pub is_deleted: bool,
    pub awaited: Option<Awaited>,
}

impl OpenTab {
    pub fn new(browser: &Rc<Browser>) -> Self {
        let (shown, moved_in, sitting) = Default::default();
        Self { device: browser.tab(), visit: None, shown, moved_in, sitting }
    }

    pub fn board(&self) -> Option<&Played> {
        self.visit.as_ref()?.board.as_ref()
    }

    pub fn whereabouts(&self) -> Option<(Place, Id)> {
        Some((self.visit.as_ref()?.place.clone(), self.round_on_show()?))
    }

    pub fn round_on_show(&self) -> Option<Id> {
        self.board().map(|played| played.id.clone())
    }
}

impl User<'_, '_> {
    pub fn device(&self) -> Rc<dyn Device> {
        self.tab.device.clone()
    }

    pub fn visit(&mut self) -> &mut Visit {
        self.tab.visit.as_mut().expect("a screen with a board")
    }

    pub fn pick<T: Clone>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        Vec::from_iter(choices).choose(self.random).cloned()
    }

    pub fn any_name(&mut self) -> &'static str {
        NAMES.choose(self.random).unwrap()
    }

    pub fn any_rules(&mut self) -> Rules {
        *Rules::ALL.choose(self.random).unwrap()
    }

    /// Learns the ids of new profiles. Only a guest may appear unasked, and nobody twice.
    pub fn meet_new_players(&mut self, asked_for: &[&str]) {
        let (storage, people) = (self.tab.device.storage(), &mut self.model.people);
        for profile in Roster::load(storage).profiles() {
            if people.name_of(&profile.id).is_none() {
                let name = profile.name.to_lowercase();
                let is_wanted = asked_for.contains(&&*name) && people.ids_of(&name).is_empty();
                assert!(name.is_empty() || is_wanted, "nobody asked for a new {name:?}");
                people.add(&profile.id, &name);
            }
        }
        if people.current.is_none() {
            people.current = players::current_id(storage);
        }
    }
}
