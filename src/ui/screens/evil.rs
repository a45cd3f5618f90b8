//! Evil mode, against the solver in its worker.

use std::rc::Rc;

use leptos::prelude::*;

use crate::browser::solver;
use crate::play::evil::Evil;
use crate::ui::board::{Board, Options};
use crate::ui::state::game::GameState;

#[component]
pub fn EvilGame() -> impl IntoView {
    let game = GameState::open(Rc::new(Evil { solver: Box::new(|it| Box::pin(solver::ask(it))) }));
    view! { <Board game heading=t!("mode.evil") caption=t!("evil.caption") options=Some(Options::Evil) /> }
}
