//! The guesser's turn.

use std::rc::Rc;

use crate::browser::other_tabs;
use crate::play::actions::Action;
use crate::play::modes::two_player::tally::of_round;
use crate::play::modes::two_player::{self, TwoPlayer};
use crate::ui::screens::prelude::*;

use super::tally;

#[component]
pub fn TwoPlayerRound() -> impl IntoView {
    let (app, game) = (AppState::get(), GameState::open(Rc::new(TwoPlayer)));
    let round_id = Memo::new(move |_| game.record().map(|record| record.id));
    Effect::new(move || round_id.get().iter().for_each(|id| other_tabs::announce_round(id)));

    let tally = move || {
        game.record().map(|record| tally::describe(&app.load(|storage| of_round(storage, &record))))
    };
    let swap_roles = move || {
        game.record()
            .iter()
            .for_each(|record| app.write(|device| two_player::swap_roles(device, record)));
        game.act(Action::NewGame);
    };
    view! {
        <BoardView
            game
            postscript=move || view! { <p><b>{tally}</b></p> }
            main_button=Callback::new(move |_| Some(view! { <Button label=t!("two-player.swap") look="primary" on_click=swap_roles /> }.into_any()))
        />
    }
}
