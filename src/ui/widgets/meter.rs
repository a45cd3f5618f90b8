//! A bar that fills towards a goal. It is for the eye alone: the figures go beside it in words.

use leptos::prelude::*;

#[component]
pub fn Meter(reached: usize, goal: usize) -> impl IntoView {
    let percent = (100 * reached).div_ceil(goal.max(1));
    view! { <span class="meter" aria-hidden="true"><span style:width=format!("{percent}%") /></span> }
}
