//! The game that the page opens on: words from the shipped packs.

use leptos::prelude::*;

use crate::ui::board::{Board, Options};
use crate::ui::state::game::GameState;

#[component]
pub fn SoloGame() -> impl IntoView {
    view! { <Board game=GameState::solo() options=Some(Options::RulesAndPacks) /> }
}
