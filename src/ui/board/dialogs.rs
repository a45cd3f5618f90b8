//! Opening and closing the board's dialogs, whose code arrives after the board's own.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::events::listen;
use crate::game::Round;
use crate::play::actions::Event;
use crate::ui::lazy::split;
use crate::ui::state::game::GameState;
use crate::ui::widgets::reactive::{afresh, is_slow};

use super::dialog_views::{self, BoardDialog};

type Views = fn(BoardDialog, GameState, Callback<()>) -> AnyView;

split!(nearby, fn dialog_views() -> Views = dialog_views::view);

#[derive(Clone, Copy)]
pub struct Dialogs {
    /// Whether a dialog's code is keeping the player waiting.
    pub is_slow: ReadSignal<bool>,
    game: GameState,
    wanted: RwSignal<Option<BoardDialog>>,
    /// It gives `None` if the download failed.
    download: Action<(), Option<Views>>,
    is_waiting: Memo<bool>,
}

impl Dialogs {
    pub fn over(game: GameState) -> Self {
        let wanted = RwSignal::new(None);
        let download = Action::new_local(|(): &()| async { dialog_views().await.ok() });
        let is_waiting =
            Memo::new(move |_| wanted.read().is_some() && download.value().read().is_none());
        let dialogs = Self { is_slow: is_slow(is_waiting), game, wanted, download, is_waiting };

        Effect::new(move || {
            if game.events.read().contains(&Event::WouldForfeit) {
                dialogs.open(BoardDialog::Forfeit);
            } else if untrack(|| !dialogs.is_here()) {
                // Whoever has played on has stopped waiting for the dialog.
                wanted.set(None);
            }
        });
        // Fetched after the first guess: too late to delay it, and soon enough for most dialogs.
        let is_begun = Memo::new(move |_| game.round.read().as_ref().is_some_and(Round::is_begun));
        Effect::new(move || {
            if is_begun.get() && untrack(|| !dialogs.has_failed()) {
                dialogs.retry();
            }
        });
        listen(ev::online, move |_| {
            if dialogs.has_failed() {
                wanted.set(None);
            }
        });
        dialogs
    }

    pub fn open(self, dialog: BoardDialog) {
        self.wanted.set(Some(dialog));
        self.retry();
    }

    /// Fetches the code, unless it is here or on its way.
    pub fn retry(self) {
        if untrack(|| !self.is_here() && !self.download.pending().get()) {
            self.download.clear();
            self.download.dispatch_local(());
        }
    }

    fn is_here(self) -> bool {
        self.download.value().get().flatten().is_some()
    }

    pub fn has_failed(self) -> bool {
        self.wanted.read().is_some() && matches!(self.download.value().get(), Some(None))
    }

    /// Letters typed now are meant for the dialog. If it is slow to come, they are guesses again.
    pub fn is_about_to_open(self) -> bool {
        self.is_waiting.get() && !self.is_slow.get()
    }

    pub fn view(self) -> AnyView {
        let on_close = Callback::new(move |()| self.wanted.set(None));
        afresh(move || {
            let (dialog, views) = (self.wanted.get()?, self.download.value().get()??);
            Some(untrack(|| views(dialog, self.game, on_close)))
        })
    }
}
