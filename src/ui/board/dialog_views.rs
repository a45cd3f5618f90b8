//! The dialogs that open over the board.

use leptos::prelude::*;

use crate::browser::site;
use crate::game::Guess;
use crate::links::route::Route;
use crate::play::actions::Action;
use crate::records::record::Mode;
use crate::ui::state::game::GameState;
use crate::ui::widgets::controls::{LinkButton, Note};
use crate::ui::widgets::dialog::{ConfirmForfeit, Dialog};
use crate::ui::widgets::fields::{Form, TextField};
use crate::ui::widgets::options::{EvilOptions, PackOptions, RulesOption};
use crate::ui::widgets::share::ShareDialog;

#[derive(Clone, Copy, PartialEq)]
pub enum Options {
    RulesAndPacks,
    Rules,
    Evil,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BoardDialog {
    Options(Options),
    Solve,
    Forfeit,
    Share,
}

pub fn view(dialog: BoardDialog, game: GameState, on_close: Callback<()>) -> AnyView {
    match dialog {
        BoardDialog::Options(options) => {
            view! { <OptionsDialog game options on_close /> }.into_any()
        }
        BoardDialog::Solve => view! { <SolveDialog game on_close /> }.into_any(),
        BoardDialog::Forfeit => {
            let ends_run = game.record().is_some_and(|record| record.mode == Mode::Survival);
            view! { <ConfirmForfeit ends_run on_confirm=move || game.act(Action::GiveUp) on_close /> }
                .into_any()
        }
        BoardDialog::Share => {
            game.record().map(|record| view! { <ShareDialog record on_close /> }).into_any()
        }
    }
}

#[component]
fn OptionsDialog(game: GameState, options: Options, on_close: Callback<()>) -> impl IntoView {
    let play = move || {
        on_close.run(());
        game.act(Action::NewGame);
    };
    let own_lists = move || {
        let link =
            || view! { <LinkButton label=t!("board.own-lists") to=Route::Lists look="quiet" /> };
        (options != Options::Evil && site::offers(Mode::List)).then(link)
    };
    let fields = match options {
        Options::RulesAndPacks => view! { <RulesOption /> <PackOptions /> }.into_any(),
        Options::Rules => view! { <RulesOption /> }.into_any(),
        Options::Evil => view! { <EvilOptions /> }.into_any(),
    };
    view! {
        <Dialog heading=t!("board.options") on_close>
            <Form submit=t!("board.play") on_submit=play beside=own_lists>{fields}</Form>
        </Dialog>
    }
}

#[component]
fn SolveDialog(game: GameState, on_close: Callback<()>) -> impl IntoView {
    let (word, round) = (RwSignal::new(String::new()), game.round.get());
    let cost = match round.as_ref().is_some_and(|round| round.rules().is_strict_about_words()) {
        true => t!("board.wrong-word-loses"),
        false => t!("board.wrong-word-misses"),
    };
    let language = round.as_ref().map(|round| round.secret().language()).unwrap_or_default();
    let submit = move || {
        if !word.read().trim().is_empty() {
            on_close.run(());
            game.act(Action::Guess(Guess::Word(word.get())));
        }
    };
    view! {
        <Dialog heading=t!("board.solve-heading") on_close>
            <p class="pattern" aria-hidden="true" translate="no" lang=language.code() dir=language.direction()>{round.map(|round| round.pattern())}</p>
            <Form submit=t!("board.guess") on_submit=submit>
                <TextField label=t!("board.whole-word") text=word autofocus=true />
                <Note text=cost />
            </Form>
        </Dialog>
    }
}
