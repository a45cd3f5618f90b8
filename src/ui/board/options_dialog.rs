//! The choices for the next round.

use leptos::prelude::*;

use crate::browser::site;
use crate::links::route::Route;
use crate::play::actions::Action;
use crate::ui::state::game::GameState;
use crate::ui::widgets::controls::LinkButton;
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::fields::Form;
use crate::ui::widgets::options::{EvilOptions, PackOptions, RulesOption};

/// What the dialog offers.
#[derive(Clone, Copy, PartialEq)]
pub enum Options {
    RulesAndPacks,
    Rules,
    Opponent,
}

#[component]
pub fn OptionsDialog(game: GameState, options: Options, on_close: Callback<()>) -> impl IntoView {
    let play = move || {
        on_close.run(());
        game.act(Action::NewGame);
    };
    let own_lists = move || {
        let link =
            || view! { <LinkButton label=t!("board.own-lists") to=Route::Lists look="quiet" /> };
        (options != Options::Opponent && site::has(&Route::Lists)).then(link)
    };
    let fields = match options {
        Options::RulesAndPacks => view! { <RulesOption /> <PackOptions /> }.into_any(),
        Options::Rules => view! { <RulesOption /> }.into_any(),
        Options::Opponent => view! { <EvilOptions /> }.into_any(),
    };
    view! {
        <Dialog heading=t!("board.options") on_close>
            <Form submit=t!("board.play") on_submit=play beside=own_lists>{fields}</Form>
        </Dialog>
    }
}
