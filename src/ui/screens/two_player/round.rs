//! The guesser's turn.

use std::rc::Rc;

use leptos::prelude::*;

use crate::browser::other_tabs;
use crate::play::actions::Action;
use crate::play::two_player::TwoPlayer;
use crate::ui::board::Board;
use crate::ui::state::app::AppState;
use crate::ui::state::game::GameState;
use crate::ui::text::labels;
use crate::ui::widgets::controls::Button;

use super::tally;

#[component]
pub fn TwoPlayerRound() -> impl IntoView {
    let (app, game) = (AppState::get(), GameState::open(Rc::new(TwoPlayer)));
    let round_id = Memo::new(move |_| game.record().map(|record| record.id));
    Effect::new(move || round_id.get().iter().for_each(|id| other_tabs::announce_round(id)));

    let caption = move || {
        let guesser = game.record().map(|record| labels::player(&app.name_of(&record.player)));
        guesser.map(|name| t!("two-player.guesses", name = name)).unwrap_or_default()
    };
    let tally = move || game.record().map(|record| tally::describe(&app.tally_of(&record)));
    let swap_roles = move || {
        game.record().iter().for_each(|record| app.swap_roles(record));
        game.act(Action::NewGame);
    };
    view! {
        <Board
            game
            heading=t!("mode.two-player")
            caption
            postscript=move || view! { <p><b>{tally}</b></p> }
            main_button=Callback::new(move |_| Some(view! { <Button label=t!("two-player.swap") look="primary" on_click=swap_roles /> }.into_any()))
        />
    }
}
