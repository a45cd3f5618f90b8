//! The dialogs that open over the board.

use leptos::prelude::*;

use crate::browser::{location, page, site};
use crate::game::{Guess, Move, Round};
use crate::links::route::Route;
use crate::play::actions::Action;
use crate::records::record::{Mode, Record};
use crate::ui::state::app::AppState;
use crate::ui::state::game::GameState;
use crate::ui::widgets::controls::{LinkButton, Note};
use crate::ui::widgets::dialog::{Confirm, ConfirmForfeit, Dialog};
use crate::ui::widgets::fields::{Form, TextField};
use crate::ui::widgets::options::{EvilOptions, PackOptions, RulesOption};
use crate::ui::widgets::share::ShareDialog;

const SLIP: &str = "slip";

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
        BoardDialog::Forfeit => match game.record() {
            Some(record) if record.mode == Mode::TwoPlayer && !record.round.is_begun() => {
                view! { <ConfirmDiscard record on_close /> }.into_any()
            }
            record => {
                let ends_run = record.is_some_and(|record| record.mode == Mode::Survival);
                view! { <ConfirmForfeit ends_run on_confirm=move || game.act(Action::GiveUp) on_close /> }.into_any()
            }
        },
        BoardDialog::Share => {
            game.record().map(|record| view! { <ShareDialog record on_close /> }).into_any()
        }
    }
}

#[component]
fn ConfirmDiscard(record: Record, on_close: Callback<()>) -> impl IntoView {
    let app = AppState::get();
    let discard = move || {
        app.discard_secret(&record);
        location::go(&Route::TwoPlayer);
    };
    view! {
        <Confirm
            heading=t!("two-player.discard-question")
            warning=t!("two-player.discard-warning")
            confirm=t!("two-player.discard")
            on_confirm=discard
            on_close
        />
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
    // A slip is there to be mended when the dialog is next opened on this round.
    let (id, round) = (game.record().map(|it| it.id + " ").unwrap_or_default(), game.round.get());
    let slip = location::recall(SLIP).and_then(|it| Some(it.strip_prefix(&id)?.to_owned()));
    let word = RwSignal::new(slip.unwrap_or_default());
    Effect::new(|| page::select_text("dialog input"));
    let cost = match round.as_ref().is_some_and(|round| round.rules().is_strict_about_words()) {
        true => t!("board.wrong-word-loses"),
        false => t!("board.wrong-word-misses"),
    };
    let language = round.as_ref().map(|round| round.secret().language()).unwrap_or_default();
    let submit = move || {
        if !word.read().trim().is_empty() {
            let guess = Guess::Word(word.get());
            let counts = |round: &Round| matches!(round.interpret(&guess), Ok(Move::Word(_)));
            let is_slip = !game.round.read().as_ref().is_some_and(counts);
            location::remember(
                SLIP,
                &if is_slip { id.clone() + &word.read() } else { String::new() },
            );
            on_close.run(());
            game.act(Action::Guess(guess));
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
