//! The projector's match.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::browser::{page, timers};
use crate::game::Move;
use crate::play::actions::Action;
use crate::play::modes::teams::{self, MatchState};
use crate::records::record::Record;
use crate::records::record::details::Detail;
use crate::words::entry::Entry;

use super::app::AppState;
use super::game::GameState;

/// The match on the screen.
#[derive(Clone, Copy)]
pub struct TeamsState {
    pub game: GameState,
    pub standing: Memo<MatchState>,
    app: AppState,
}

impl TeamsState {
    pub fn of(game: GameState, list: Option<String>) -> Self {
        let app = AppState::get();
        let standing = Memo::new(move |_| {
            app.read(|device| {
                let played = game.record().map(|it| teams::match_of(device.storage(), &it));
                let played =
                    played.unwrap_or_else(|| teams::current(device.storage(), list.as_deref()));
                MatchState::of(device.storage(), &played)
            })
        });
        Self { game, standing, app }
    }

    pub fn can_undo(self) -> bool {
        self.game.record().is_some_and(|record| teams::before_last_guess(&record).is_some())
    }

    /// Gives the move that was taken back.
    pub fn undo(self) -> Option<Move> {
        let record = self.game.record()?;
        let undone = self.app.write(|device| teams::undo(device, &record));
        self.game.act(Action::Arrive(None));
        undone
    }

    pub fn set_word(self, entry: &Entry) {
        let list = self.standing.get().list;
        self.app.write(|device| teams::set_word(device, list.as_deref(), entry));
        self.game.act(Action::Arrive(None));
    }

    pub fn end(self) {
        let list = self.standing.get().list;
        self.app.write(|device| teams::end(device, list.as_deref()));
        self.game.act(Action::Arrive(None));
    }

    /// The seconds left of this turn, if turns are timed. They stand still while `is_paused`,
    /// while a dialog is open and while the tab is hidden.
    pub fn run_timer(
        self,
        is_paused: Signal<bool>,
        on_time_out: Callback<()>,
    ) -> ReadSignal<Option<u32>> {
        let (left, set_left) = signal(None);
        let turn = Memo::new(move |_| {
            let Record { id, details, .. } = self.game.record().filter(|it| !it.is_finished())?;
            let marks =
                [Detail::Guessers, Detail::Turn].map(|it| details.get(it).map(String::from));
            Some((self.standing.read().plan.seconds?, id, marks))
        });
        let tick = move || match left.get_untracked() {
            _ if is_paused.get_untracked() || !page::is_attended() => {}
            Some(seconds @ 2..) => set_left.set(Some(seconds - 1)),
            _ => untrack(|| {
                if let Some(record) = self.game.record() {
                    self.app.write(|device| teams::time_out(device, &record));
                    self.game.act(Action::Refresh);
                    on_time_out.run(());
                }
            }),
        };
        Effect::new(move || {
            set_left.set(turn.get().map(|(seconds, ..)| seconds));
            // The next run of the effect stops this count.
            spawn_local_scoped_with_cancellation(async move {
                while left.get_untracked().is_some() {
                    timers::sleep(Duration::from_secs(1)).await;
                    tick();
                }
            });
        });
        left
    }
}
