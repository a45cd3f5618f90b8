//! The root: the storage notice, and the screen that the address asks for.

use leptos::ev;
use leptos::prelude::*;
use leptos_meta::Html;

use crate::browser::events::listen;
use crate::browser::storage::Trouble;
use crate::browser::{intl, location};
use crate::links::route::Route;

use super::routes;
use super::state::app::{AppState, Arrival};
use super::widgets::reactive::{afresh, boxed, boxed_attribute};

#[component]
pub fn App(arrival: Arrival) -> impl IntoView {
    leptos_meta::provide_meta_context();
    let app = AppState::provide(arrival);
    let route = RwSignal::new(location::route());
    listen(ev::hashchange, move |_| {
        app.note_navigation();
        route.set(location::route());
    });

    view! {
        <Html {..} lang=intl::language() data-chosen-theme=boxed_attribute(move || Some(app.preferences().theme)) />
        <div class="app">
            {boxed(move || app.trouble().map(|trouble| view! { <StorageNotice trouble /> }))}
            <main>{afresh(move || routes::screen(route.get()))}</main>
        </div>
    }
}

#[component]
fn StorageNotice(trouble: Trouble) -> impl IntoView {
    let reason = match trouble {
        Trouble::Blocked => t!("app.storage-blocked"),
        Trouble::Full => t!("app.storage-full"),
    };
    view! {
        <aside class="storage-notice">
            <p role="alert">{reason} " " <a href=Route::Stats.fragment()>{t!("app.keep-backup")}</a></p>
        </aside>
    }
}
