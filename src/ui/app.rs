//! The root: the storage notice, and the screen that the address asks for.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::{location, page};

use super::lazy::LazyScreen;
use super::live::{afresh, live};
use super::route::Route;
use super::scope::listen;
use super::screens::{notice::UnknownRoute, play::PackGame};
use super::store::Store;
use super::table::Seat;
use super::text::app as text;

#[component]
pub fn App(typed: String) -> impl IntoView {
    leptos_meta::provide_meta_context();
    let store = Store::provide(typed);
    let route = RwSignal::new(Route::parse(&location::fragment()));
    listen(ev::hashchange, move |_| {
        // Letters typed at one screen's still board are not meant for the next.
        store.take_typed();
        route.set(Route::parse(&location::fragment()));
    });
    Effect::new(move || page::choose_theme(&store.preferences().theme));

    let notice = live(move || {
        let trouble = store.trouble()?;
        Some(view! {
            <aside class="storage-notice">
                <p role="alert">
                    {text::not_saving(trouble)} " "
                    <a href=Route::Stats.fragment()>{text::EXPORT_SITTING}</a>
                </p>
            </aside>
        })
    });
    let screen = afresh(move || match route.get() {
        Route::Play => view! { <PackGame seat=Seat::of_current_player() /> }.into_any(),
        Route::Unknown => view! { <UnknownRoute /> }.into_any(),
        route => view! { <LazyScreen route /> }.into_any(),
    });
    view! { <div class="app">{notice} <main>{screen}</main></div> }
}
