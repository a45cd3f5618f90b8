//! Code that the first load leaves out.
//!
//! `scripts/build` moves whatever only a `#[wasm_split]` function reaches into a wasm file of its
//! own, fetched on the first call. Without the `split` feature these are ordinary functions.

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use crate::browser::location;

use super::components::board_dialogs::{self, PopupRequest};
use super::components::controls::Button;
use super::live::afresh;
use super::route::Route;
use super::scope::Scope;
use super::screens::{groups, notice::Notice};
use super::text::app as text;

type Screens = fn(Route) -> AnyView;
type Loaded<T> = Result<T, SplitLoaderError>;

macro_rules! split {
    ($chunk:ident: $visibility:vis fn $name:ident() -> $kind:ty = $function:path) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($chunk, fallible)]
        $visibility fn $name() -> Loaded<$kind> {
            Ok($function)
        }

        #[cfg(not(feature = "split"))]
        $visibility async fn $name() -> Loaded<$kind> {
            Ok($function)
        }
    };
}

split!(nearby: pub fn popups() -> fn(PopupRequest) -> AnyView = board_dialogs::show);
split!(nearby: fn nearby() -> Screens = groups::nearby);
split!(modes: fn modes() -> Screens = groups::modes);
split!(analysis: fn analysis() -> Screens = groups::analysis);
split!(classroom: fn classroom() -> Screens = groups::classroom);

/// Fetches the dialogs' code ahead of need. If that fails, opening one tries again.
pub fn preload_popups(scope: Scope) {
    scope.spawn_later(async { drop(popups().await) });
}

async fn screens_for(route: &Route) -> Loaded<Screens> {
    use Route::*;
    match route {
        Menu | Quit => nearby().await,
        Stats | Players | Review(_) | Evil => analysis().await,
        Lists | EditList(_) | Projector | ProjectorGame(_) => classroom().await,
        _ => modes().await,
    }
}

#[component]
pub fn LazyScreen(route: Route) -> impl IntoView {
    let scope = Scope::here();
    let route = StoredValue::new(route);
    let screens = RwSignal::new(None::<Option<Screens>>);
    let load = move || {
        screens.set(None);
        let fetch = async move { screens.set(Some(screens_for(&route.get_value()).await.ok())) };
        match *route.read_value() {
            // Taking the board down fills a task. Other screens do not wait, or they would flicker.
            Route::Review(_) => scope.spawn_later(fetch),
            _ => scope.spawn(fetch),
        }
    };
    load();
    afresh(move || match screens.get() {
        None => view! { <p class="loading">{text::LOADING}</p> }.into_any(),
        Some(Some(screen)) => untrack(|| screen(route.get_value())),
        Some(None) => view! {
            <Notice heading=text::NOT_LOADED reason=text::SCREEN_FAILED>
                <Button label=text::RETRY on_click=load />
                <Button label=text::RELOAD on_click=location::reload />
            </Notice>
        }
        .into_any(),
    })
}
