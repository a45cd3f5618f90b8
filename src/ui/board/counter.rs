//! A figure in a short phrase, such as "5 misses left".

use leptos::prelude::*;

use crate::browser::intl;

#[component]
pub fn Counter(
    hook: &'static str,
    value: Signal<Option<i32>>,
    phrase: fn(i32) -> String,
) -> impl IntoView {
    let with_bold_figure = move || {
        let value = value.get()?;
        let (phrase, figure) = (phrase(value), intl::number(value.into()));
        let (before, after) = phrase.split_once(&figure).unwrap_or(("", &phrase));
        Some(view! { {before.to_owned()} <b>{figure}</b> {after.to_owned()} })
    };
    view! {
        <p class="counter" data-testid=hook data-value=move || value.get().map(|it| it.to_string())>
            {with_bold_figure}
        </p>
    }
}
