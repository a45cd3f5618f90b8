//! How many misses are left.

use leptos::prelude::*;

use crate::game::Round;
use crate::ui::live::{attribute, live};
use crate::ui::table::RoundSignal;
use crate::ui::text::board as text;

#[component]
pub fn MissCounter(round: RoundSignal) -> impl IntoView {
    let left = move || round.read().as_ref().map(Round::misses_left);
    view! {
        <p
            class="counter"
            data-testid="misses-left"
            data-value=attribute(move || left().map(|left| left.to_string()))
        >
            <b>{live(move || left().map(|left| left.to_string()))}</b>
            {live(move || left().map(text::misses_left_unit))}
        </p>
    }
}
