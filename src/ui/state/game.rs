//! The game on the screen, as signals. It runs the game's tasks, and follows it to other screens.

use std::rc::Rc;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::device::Browser;
use crate::browser::events::listen;
use crate::browser::location;
use crate::game::{Guess, Round};
use crate::play::actions::{Action, Event, Phase, State, Step};
use crate::play::game::Game;
use crate::play::mode::{Failure, GameMode};
use crate::play::solo::Solo;
use crate::play::tab;
use crate::records::record::Record;

use super::app::{AppState, ENDING};

/// `None` while the word is on its way.
pub type RoundSignal = Memo<Option<Round>>;

#[derive(Clone, Copy)]
pub struct GameState {
    pub round: RoundSignal,
    events: RwSignal<Vec<Event>>,
    state: RwSignal<State>,
    has_just_ended: StoredValue<bool>,
    game: StoredValue<Game, LocalStorage>,
    app: AppState,
}

impl GameState {
    pub fn open(mode: Rc<dyn GameMode>) -> Self {
        let app = AppState::get();
        let arrival = std::mem::take(&mut *app.arrival.write_value());
        // A mode with one round finds it by itself.
        let ending = arrival.ending.filter(|_| !mode.has_one_round());
        let state = RwSignal::new(State::default());
        let game = Self {
            round: Memo::new(move |_| on_the_board(&state.read()).map(|it| it.round.clone())),
            events: RwSignal::default(),
            state,
            has_just_ended: StoredValue::new(false),
            game: StoredValue::new_local(Game::new(Rc::new(Browser), mode)),
            app,
        };
        game.act(Action::Arrive(ending));
        for letter in arrival.typed.chars() {
            game.act(Action::Guess(Guess::Letter(letter)));
        }
        listen(ev::storage, move |_| game.act(Action::Refresh));
        listen(ev::online, move |_| game.act(Action::Reconnect));
        game
    }

    pub fn solo() -> Self {
        let first_pack = AppState::get().arrival.read_value().first_pack.clone();
        Self::open(Rc::new(Solo { first_pack }))
    }

    pub fn record(self) -> Option<Record> {
        on_the_board(&self.state.read()).cloned()
    }

    /// As the player has it: empty until it shows, and without the word until that does.
    pub fn clue(self) -> String {
        if self.phase() == Phase::Dealing { String::new() } else { self.game.read_value().clue() }
    }

    /// What came of the last action that had any effect.
    pub fn events(self) -> Vec<Event> {
        self.events.get()
    }

    /// Whether the round ended while this screen showed it.
    pub fn has_just_ended(self) -> bool {
        self.has_just_ended.get_value()
    }

    pub fn phase(self) -> Phase {
        self.state.read().phase
    }

    pub fn failure(self) -> Option<Failure> {
        self.state.read().failure
    }

    pub fn is_deleted(self) -> bool {
        self.state.read().is_deleted
    }

    /// Whether the round will be in a player's record when it ends.
    pub fn is_kept(self) -> bool {
        self.state.track();
        self.game.read_value().is_kept()
    }

    pub fn act(self, action: Action) {
        let step = self.game.write_value().act(action);
        untrack(|| self.follow(step));
    }

    fn follow(self, Step { events, task }: Step) {
        let state = self.game.read_value().state().clone();
        if state != *self.state.read() {
            self.note_ending(&state);
            self.state.set(state);
        }
        if !events.is_empty() {
            events.iter().for_each(|event| self.react_to(event));
            self.events.set(events);
            self.app.changed.notify();
        }
        if let Some(task) = task {
            // A scoped task would leave its cleanup behind for as long as the screen lasts.
            spawn_local(async move {
                let reply = task.await;
                if let Some(step) = self.game.try_update_value(|game| game.resume(reply)) {
                    self.follow(step);
                }
            });
        }
    }

    /// So that Back, and the way back from a review, can return to it.
    fn note_ending(self, state: &State) {
        let ended = state.record.as_ref().filter(|record| record.is_finished());
        if state.phase != Phase::Dealing {
            location::remember(ENDING, ended.map_or("", |record| &record.id));
        }
        if let Some(record) = ended {
            tab::note_ending(&Browser, &record.id, &location::route());
        }
    }

    fn react_to(self, event: &Event) {
        let record = self.state.read().record.clone();
        if matches!(event, Event::Shown | Event::Ended(_)) {
            self.has_just_ended.set_value(*event != Event::Shown);
        }
        match (event, record) {
            // Back must not return to a screen that only sends the player on.
            (Event::Leave(route), None) => location::redirect(route),
            (Event::Leave(route), Some(_)) => location::go(route),
            (Event::Ended(_), _) if self.is_kept() => self.app.ask_to_persist(),
            _ => {}
        }
    }
}

/// The last round leaves the board as soon as the next is asked for.
fn on_the_board(state: &State) -> Option<&Record> {
    state.record.as_ref().filter(|_| state.phase != Phase::Dealing)
}
