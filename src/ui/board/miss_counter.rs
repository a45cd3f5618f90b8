//! How many misses are left.

use leptos::prelude::*;

use crate::ui::state::game::RoundSignal;

use super::counter::Counter;

#[component]
pub fn MissCounter(round: RoundSignal) -> impl IntoView {
    let phrase = |count: i32| t!("board.misses-left", count = count);
    view! { <Counter hook="misses-left" round figure=|it| it.misses_left() as i32 phrase /> }
}
