//! Code that the first load leaves out.
//!
//! `scripts/build` moves whatever only a `#[wasm_split]` function reaches into a wasm file of its
//! own, fetched on the first call. Without the `split` feature these are ordinary functions.

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use crate::browser::location;
use crate::records::record::Record;

use super::components::controls::{Alert, Button};
use super::components::dialog::Dialog;
use super::components::share;
use super::route::Route;
use super::scope::Scope;
use super::screens::{groups, notice::Notice};
use super::text::app as text;

type Screens = fn(Route) -> AnyView;
type Loaded<T> = Result<T, SplitLoaderError>;

macro_rules! split {
    ($chunk:ident: fn $name:ident() -> $kind:ty = $function:path) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($chunk, fallible)]
        fn $name() -> Loaded<$kind> {
            Ok($function)
        }

        #[cfg(not(feature = "split"))]
        async fn $name() -> Loaded<$kind> {
            Ok($function)
        }
    };
}

split!(modes: fn modes() -> Screens = groups::modes);
split!(modes: fn sharing() -> fn(Record, Callback<()>) -> AnyView = share::dialog);
split!(coach: fn coach() -> Screens = groups::coach);
split!(records: fn records() -> Screens = groups::records);
split!(classroom: fn classroom() -> Screens = groups::classroom);

async fn screens_for(route: &Route) -> Loaded<Screens> {
    match route {
        Route::Evil | Route::Review(_) => coach().await,
        Route::Stats | Route::Players => records().await,
        Route::Lists | Route::EditList(_) | Route::Projector | Route::ProjectorGame(_) => {
            classroom().await
        }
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
        scope.spawn(async move { screens.set(Some(screens_for(&route.get_value()).await.ok())) });
    };
    load();
    move || match screens.get() {
        None => view! { <p class="loading">{text::LOADING}</p> }.into_any(),
        Some(Some(screen)) => screen(route.get_value()),
        Some(None) => view! {
            <Notice heading=text::NOT_LOADED reason=text::SCREEN_FAILED>
                <Button label=text::RETRY on_click=load />
                <Button label=text::RELOAD on_click=location::reload />
            </Notice>
        }
        .into_any(),
    }
}

#[component]
pub fn LazyShareDialog(record: Record, on_close: Callback<()>) -> impl IntoView {
    let dialog = RwSignal::new(None);
    Scope::here().spawn(async move { dialog.set(Some(sharing().await.ok())) });
    move || {
        dialog.get().map(|dialog| match dialog {
            Some(dialog) => dialog(record.clone(), on_close),
            None => view! {
                <Dialog heading=text::NOT_LOADED on_close>
                    <Alert text=text::SCREEN_FAILED />
                </Dialog>
            }
            .into_any(),
        })
    }
}
