//! The root: the storage notice, and the screen that the address asks for.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_meta::Html;

use crate::browser::events::listen;
use crate::browser::storage::Trouble;
use crate::browser::{intl, location, page};
use crate::links::route::Route;

use super::routes;
use super::split::split;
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
        follow_interface(app);
    });
    listen(ev::storage, move |_| follow_interface(app));

    let language = move || {
        app.interface_changed.track();
        Some(intl::language())
    };
    let notice = move || {
        app.interface_changed.track();
        storage_notice(app.trouble(), &route.read())
    };
    let screen = move || {
        app.interface_changed.track();
        routes::screen(route.get())
    };

    view! {
        <Html {..} lang=boxed_attribute(language) data-chosen-theme=boxed_attribute(move || Some(app.preferences().theme)) />
        <div class="app">
            {boxed(notice)}
            <main>{afresh(screen)}</main>
        </div>
    }
}

split!(nearby, fn interface_follower() -> fn(AppState) = AppState::follow_interface);

fn follow_interface(app: AppState) {
    if app.has_other_interface_chosen() {
        spawn_local(async move { interface_follower().await.into_iter().for_each(|it| it(app)) });
    }
}

/// Why the player's record may not last, and what to do about it.
fn storage_notice(trouble: Option<Trouble>, route: &Route) -> Option<impl IntoView + use<>> {
    let back_up = |reason| (reason, t!("app.keep-backup"), Route::Stats.fragment(), None);
    let (reason, remedy, href, target) = match trouble {
        Some(Trouble::Full) => back_up(t!("app.storage-full")),
        // Safari forgets a frame's storage, and other browsers may block it.
        _ if page::is_framed() => {
            (t!("app.framed"), t!("app.own-tab"), route.fragment(), Some("_blank"))
        }
        Some(Trouble::Blocked) => back_up(t!("app.storage-blocked")),
        None => return None,
    };
    Some(view! {
        <aside class="storage-notice">
            <p role="alert">{reason} " " <a href=href target=target>{remedy}</a></p>
        </aside>
    })
}
