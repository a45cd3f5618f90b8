//! A game that goes through a list, and how far it has come.

use std::rc::Rc;

use leptos::prelude::*;

use crate::lists::options::ListOptions;
use crate::play::actions::Action;
use crate::play::word_list::{Again, ListMode};
use crate::words::entry::Entry;

use super::app::AppState;
use super::game::GameState;

#[derive(Clone, Copy)]
pub struct ListState {
    pub game: GameState,
    mode: StoredValue<Rc<dyn ListMode>, LocalStorage>,
    app: AppState,
}

pub struct ListResults {
    pub found: usize,
    pub total: usize,
    pub missed: Vec<Entry>,
}

impl ListState {
    pub fn open(mode: Rc<dyn ListMode>) -> Self {
        let game = GameState::open(mode.clone());
        Self { game, mode: StoredValue::new_local(mode), app: AppState::get() }
    }

    pub fn options(self) -> Option<ListOptions> {
        self.mode.read_value().list().options
    }

    /// Which word is on the board, counted from 1, and of how many.
    pub fn position(self) -> Memo<Option<(usize, usize)>> {
        // A long list is not gone through again for every guess.
        let stage = Memo::new(move |_| self.game.record().map(|it| (it.is_finished(), it.id)));
        Memo::new(move |_| {
            stage.get()?;
            let (mode, record) = (self.mode.get_value(), untrack(|| self.game.record())?);
            Some(untrack(|| self.app.read(|device| mode.position(device, &record))))
        })
    }

    pub fn results(self) -> ListResults {
        let mode = self.mode.get_value();
        let progress = self.app.read(|device| mode.results(device));
        let missed = progress.missed.iter().copied().cloned().collect();
        ListResults { found: progress.found.len(), total: progress.total(), missed }
    }

    pub fn play_again(self, again: Again) {
        self.app.write(|device| self.mode.read_value().play_again(device, again));
        self.game.act(Action::NewGame);
    }
}
