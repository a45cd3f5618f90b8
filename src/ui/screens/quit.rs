//! The farewell. It ends the sitting and deletes nothing.

use leptos::prelude::*;

use crate::ui::components::controls::{Actions, LinkButton, Note};
use crate::ui::components::page::Page;
use crate::ui::route::Route;
use crate::ui::store::Store;
use crate::ui::text::menu as text;

#[component]
pub fn Quit() -> impl IntoView {
    let store = Store::get();
    let sitting = store.end_sitting();
    view! {
        <Page heading=text::farewell(&store.player_name())>
            <p class="lead">{text::sitting(sitting.rounds, sitting.points)}</p>
            <Note text=text::NOTHING_DELETED />
            <Actions>
                <LinkButton label=text::PLAY_AGAIN to=Route::Play look="primary" />
            </Actions>
        </Page>
    }
}
