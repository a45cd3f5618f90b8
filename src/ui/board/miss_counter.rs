//! How many misses are left, and the score beside it.

use leptos::prelude::*;

use crate::play::board::Figure;

#[component]
pub fn MissCounter(misses_left: Memo<Option<Figure>>) -> impl IntoView {
    view! { <Counter hook="misses-left" figure=misses_left /> }
}

#[component]
pub fn Counter(hook: &'static str, figure: Memo<Option<Figure>>) -> impl IntoView {
    let phrase = move || {
        let [before, figure, after] = figure.get()?.phrase;
        Some(view! { {before} <b>{figure}</b> {after} })
    };
    view! { <p class="counter" data-testid=hook data-value=move || figure.get().map(|it| it.value)>{phrase}</p> }
}
