//! The parts of the board whose code arrives after its own: dialogs, the ending and sound.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::events::listen;
use crate::browser::{page, sound};
use crate::game::Round;
use crate::play::actions::Event;
use crate::play::cues::Cue;
use crate::records::record::Record;
use crate::ui::lazy::{Download, download};
use crate::ui::split::split;
use crate::ui::state::app::AppState;
use crate::ui::state::game::GameState;
use crate::ui::widgets::reactive::{afresh, is_slow};

use super::dialog_views::{self, BoardDialog};
use super::ending::{Ending, EndingParts};

#[derive(Clone, Copy)]
struct Code {
    dialog: fn(BoardDialog, GameState, Callback<()>) -> AnyView,
    ending: fn(Extras, Record, EndingParts) -> AnyView,
    sound: fn(Cue),
    hint_at_silent_switch: fn(),
}

split!(nearby, fn extras_code() -> Code = Code {
    dialog: dialog_views::view,
    ending: |extras, record, parts| {
        let on_share = Callback::new(move |()| extras.open(BoardDialog::Share));
        view! { <Ending game=extras.game record parts on_share /> }.into_any()
    },
    sound: |cue| {
        sound::play(cue.tune());
        sound::vibrate(cue.vibration());
    },
    hint_at_silent_switch: || {
        if sound::has_silent_switch() {
            page::toast(&t!("app.silent-switch"));
        }
    },
});

#[derive(Clone, Copy)]
pub struct Extras {
    /// Whether a dialog's code is keeping the player waiting.
    pub is_slow: RwSignal<bool>,
    app: AppState,
    game: GameState,
    wanted: RwSignal<Option<BoardDialog>>,
    /// `None` until it is first asked for.
    code: RwSignal<Option<Download<Code>>>,
    is_waiting: Memo<bool>,
    has_ended: Memo<bool>,
}

impl Extras {
    pub fn of(game: GameState) -> Self {
        let (app, wanted, code) = (AppState::get(), RwSignal::new(None), RwSignal::new(None));
        let is_waiting = Memo::new(move |_| {
            wanted.get().is_some() && matches!(code.get(), Some(Download::Waiting))
        });
        let has_ended = Memo::new(move |_| game.record().is_some_and(|it| it.is_finished()));
        let extras =
            Self { is_slow: is_slow(is_waiting), app, game, wanted, code, is_waiting, has_ended };
        Effect::new(move || {
            let events = game.events();
            untrack(|| {
                events.iter().for_each(|event| extras.react_to(event));
                Cue::of(&events).into_iter().for_each(|cue| extras.sound(cue));
            });
        });
        listen(ev::online, move |_| {
            if extras.has_failed() {
                wanted.set(None);
                extras.fetch_code();
            }
        });
        extras
    }

    fn react_to(self, event: &Event) {
        match (event, self.code.get()) {
            (Event::WouldForfeit, _) => self.open(BoardDialog::Forfeit),
            (Event::Shown, None) if self.app.preferences().has_sound || self.is_under_way() => {
                self.fetch_code()
            }
            (Event::Ended(_), _) => {
                self.wanted.set(None);
                self.fetch_code();
            }
            // Too late to delay the first guess, and soon enough for most dialogs.
            (Event::Played(_), None) => self.fetch_code(),
            // Whoever plays on has stopped waiting for the dialog.
            (Event::Played(_), Some(Download::Waiting | Download::Failed)) => self.wanted.set(None),
            _ => {}
        }
    }

    fn is_under_way(self) -> bool {
        self.game.round.read().as_ref().is_some_and(Round::is_begun)
    }

    /// Unless it is here or on its way.
    pub fn fetch_code(self) {
        self.fetch_code_and(|_| {});
    }

    fn fetch_code_and(self, on_arrival: fn(Self)) {
        if matches!(self.code.get(), None | Some(Download::Failed)) {
            self.code.set(Some(Download::Waiting));
            spawn_local(async move {
                if self.code.try_set(Some(download(extras_code()).await)).is_none() {
                    on_arrival(self);
                }
            });
        }
    }

    fn loaded(self) -> Option<Code> {
        if let Download::Done(code) = self.code.get()? { Some(code) } else { None }
    }

    fn sound(self, cue: Cue) {
        if let Some(code) = self.loaded().filter(|_| self.app.preferences().has_sound) {
            (code.sound)(cue);
        }
    }

    /// So that the player hears what they have turned on.
    pub fn try_out_sound(self) {
        let try_out = |extras: Self| {
            if let Some(code) = extras.loaded().filter(|_| extras.app.preferences().has_sound) {
                (code.sound)(Cue::Found);
                (code.hint_at_silent_switch)();
            }
        };
        try_out(self);
        self.fetch_code_and(try_out);
    }

    pub fn shows_ending(self) -> bool {
        self.has_ended.get() && self.loaded().is_some()
    }

    pub fn ending(self, parts: EndingParts) -> AnyView {
        afresh(move || {
            let code = self.loaded().filter(|_| self.has_ended.get())?;
            untrack(|| Some((code.ending)(self, self.game.record()?, parts.clone())))
        })
    }

    pub fn open(self, dialog: BoardDialog) {
        self.wanted.set(Some(dialog));
        self.fetch_code();
    }

    pub fn has_failed(self) -> bool {
        (self.wanted.get().is_some() || self.has_ended.get())
            && matches!(self.code.get(), Some(Download::Failed))
    }

    /// Letters typed now are meant for the dialog. If it is slow to come, they are guesses again.
    pub fn is_dialog_about_to_open(self) -> bool {
        self.is_waiting.get() && !self.is_slow.get()
    }

    pub fn dialog(self) -> AnyView {
        let on_close = Callback::new(move |()| self.wanted.set(None));
        afresh(move || {
            let (dialog, code) = (self.wanted.get()?, self.loaded()?);
            Some(untrack(|| (code.dialog)(dialog, self.game, on_close)))
        })
    }
}
