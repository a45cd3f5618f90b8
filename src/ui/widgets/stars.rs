//! A round's stars.

use leptos::prelude::*;

use crate::records::statistics::stars::MOST_STARS;

use super::icons::{self, Icon};

#[component]
pub fn Stars(count: usize) -> impl IntoView {
    let star =
        |index| view! { <Icon path=icons::STAR look=if index < count { "earned" } else { "" } /> };
    view! {
        <span class="stars" role="img" aria-label=t!("stars.count", count = count)>
            {(0..MOST_STARS).map(|index| star(index).into_any()).collect_view()}
        </span>
    }
}
