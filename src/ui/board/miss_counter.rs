//! How many misses are left.

use leptos::prelude::*;

use crate::ui::state::game::RoundSignal;

use super::counter::Counter;

#[component]
pub fn MissCounter(round: RoundSignal) -> impl IntoView {
    let left = Signal::derive(move || round.read().as_ref().map(|it| it.misses_left() as i32));
    view! { <Counter hook="misses-left" value=left phrase=|count| t!("board.misses-left", count = count) /> }
}
