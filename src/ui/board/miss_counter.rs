//! How many misses are left, and the score beside it.

use leptos::prelude::*;

use crate::play::board::{Board, Figure};

#[component]
pub fn MissCounter(board: ReadSignal<Board>) -> impl IntoView {
    view! { <Counter hook="misses-left" board figure=|board| board.misses_left.clone() /> }
}

#[component]
pub fn Counter(
    hook: &'static str,
    board: ReadSignal<Board>,
    figure: fn(&Board) -> Option<Figure>,
) -> impl IntoView {
    let phrase = move || {
        let [before, figure, after] = board.with(figure)?.phrase;
        Some(view! { {before} <b>{figure}</b> {after} })
    };
    let value = move || board.with(figure).map(|it| it.value.to_string());
    view! { <p class="counter" data-testid=hook data-value=value>{phrase}</p> }
}
