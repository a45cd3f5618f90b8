//! A figure from the round in a short phrase, such as "5 misses left".

use leptos::prelude::*;

use crate::browser::intl;
use crate::game::Round;
use crate::ui::state::game::RoundSignal;
use crate::ui::widgets::reactive::{boxed, boxed_attribute};

#[component]
pub fn Counter(
    hook: &'static str,
    round: RoundSignal,
    figure: fn(&Round) -> i32,
    phrase: fn(i32) -> String,
) -> impl IntoView {
    let value = move || round.read().as_ref().map(figure);
    let with_bold_figure = move || {
        let value = value()?;
        let (phrase, figure) = (phrase(value), intl::number(value.into()));
        let (before, after) = phrase.split_once(&figure).unwrap_or(("", &phrase));
        Some(view! { {before.to_owned()} <b>{figure}</b> {after.to_owned()} })
    };
    view! {
        <p class="counter" data-testid=hook data-value=boxed_attribute(move || value().map(|it| it.to_string()))>
            {boxed(with_bold_figure)}
        </p>
    }
}
