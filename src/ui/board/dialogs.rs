//! Opening and closing the board's dialogs, whose code arrives after the board's own.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::events::listen;
use crate::play::actions::Event;
use crate::ui::lazy::{Download, download, split};
use crate::ui::state::game::GameState;
use crate::ui::widgets::reactive::{afresh, is_slow};

use super::dialog_views::{self, BoardDialog};

type Views = fn(BoardDialog, GameState, Callback<()>) -> AnyView;

split!(nearby, fn dialog_views() -> Views = dialog_views::view);

#[derive(Clone, Copy)]
pub struct Dialogs {
    /// Whether a dialog's code is keeping the player waiting.
    pub is_slow: RwSignal<bool>,
    game: GameState,
    wanted: RwSignal<Option<BoardDialog>>,
    /// `None` until it is first asked for.
    code: RwSignal<Option<Download<Views>>>,
    is_waiting: Memo<bool>,
}

impl Dialogs {
    pub fn over(game: GameState) -> Self {
        let (wanted, code) = (RwSignal::new(None), RwSignal::new(None));
        let is_waiting = Memo::new(move |_| {
            wanted.get().is_some() && matches!(code.get(), Some(Download::Waiting))
        });
        let dialogs = Self { is_slow: is_slow(is_waiting), game, wanted, code, is_waiting };
        Effect::new(move || {
            let events = game.events();
            untrack(|| events.iter().for_each(|event| dialogs.react_to(event)));
        });
        listen(ev::online, move |_| {
            if dialogs.has_failed() {
                wanted.set(None);
            }
        });
        dialogs
    }

    fn react_to(self, event: &Event) {
        match (event, self.code.get()) {
            (Event::WouldForfeit, _) => self.open(BoardDialog::Forfeit),
            // Too late to delay the first guess, and soon enough for most dialogs.
            (Event::Played(_), None) => self.fetch_code(),
            // Whoever plays on has stopped waiting for the dialog.
            (Event::Played(_), Some(Download::Waiting | Download::Failed)) => self.wanted.set(None),
            _ => {}
        }
    }

    pub fn open(self, dialog: BoardDialog) {
        self.wanted.set(Some(dialog));
        self.fetch_code();
    }

    /// Unless it is here or on its way.
    pub fn fetch_code(self) {
        if matches!(self.code.get(), None | Some(Download::Failed)) {
            self.code.set(Some(Download::Waiting));
            spawn_local(async move {
                self.code.try_set(Some(download(dialog_views()).await));
            });
        }
    }

    pub fn has_failed(self) -> bool {
        self.wanted.get().is_some() && matches!(self.code.get(), Some(Download::Failed))
    }

    /// Letters typed now are meant for the dialog. If it is slow to come, they are guesses again.
    pub fn is_about_to_open(self) -> bool {
        self.is_waiting.get() && !self.is_slow.get()
    }

    pub fn view(self) -> AnyView {
        let on_close = Callback::new(move |()| self.wanted.set(None));
        afresh(move || {
            let (dialog, Download::Done(views)) = (self.wanted.get()?, self.code.get()?) else {
                return None;
            };
            Some(untrack(|| views(dialog, self.game, on_close)))
        })
    }
}
