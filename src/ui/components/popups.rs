//! Opening and closing the board's dialogs, whose code arrives after the board's own.

use leptos::prelude::*;

use crate::browser::page;
use crate::game::Round;
use crate::records::record::Mode;
use crate::ui::lazy;
use crate::ui::live::afresh;
use crate::ui::route::Route;
use crate::ui::table::Table;
use crate::ui::text::app;

use super::board_dialogs::{Popup, PopupRequest};

type Show = fn(PopupRequest) -> AnyView;

#[derive(Clone, Copy)]
pub struct Popups {
    pub table: Table,
    /// The dialog that is wanted, and its code once that is here.
    wanted: RwSignal<Option<(Popup, Option<Show>)>>,
}

impl Popups {
    pub fn over(table: Table) -> Self {
        // Fetched after the first guess: too late to delay it, and soon enough for most dialogs.
        Effect::new(move |was_fetched: Option<bool>| {
            let is_due = was_fetched != Some(true)
                && table.round.read().as_ref().is_some_and(Round::is_begun);
            if is_due {
                lazy::preload_popups(table.scope);
            }
            is_due
        });
        Self { table, wanted: RwSignal::new(None) }
    }

    pub fn is_open(self) -> bool {
        self.wanted.read_untracked().is_some()
    }

    pub fn open(self, popup: Popup) {
        self.wanted.set(Some((popup, None)));
        self.table.scope.spawn(async move {
            match lazy::popups().await {
                Ok(show) => self.wanted.set(Some((popup, Some(show)))),
                Err(_) => {
                    self.close();
                    self.table.fail(app::SCREEN_FAILED);
                }
            }
        });
    }

    fn close(self) {
        self.wanted.set(None);
    }

    /// Starts a new game, asking first if that would forfeit this one.
    pub fn new_game(self) {
        let mode = self.table.record_untracked().map(|record| record.mode);
        self.close();
        if matches!(mode, Some(Mode::Daily | Mode::Challenge)) {
            // These have one word only, so the round is kept for later.
            Route::Play.go();
        } else if self.table.would_forfeit() {
            self.open(Popup::Forfeit);
        } else {
            if page::has_focus(".ending") {
                page::arrive();
            }
            self.table.next_round();
        }
    }

    pub fn view(self) -> AnyView {
        let on_new_game = Callback::new(move |()| self.new_game());
        let on_close = Callback::new(move |()| self.close());
        afresh(move || {
            let (popup, show) = self.wanted.get()?;
            Some(show?(PopupRequest { popup, table: self.table, on_new_game, on_close }))
        })
    }
}
