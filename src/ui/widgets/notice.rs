//! A screen that cannot show what was asked for says why, and offers a way to play.

use leptos::prelude::*;

use crate::ui::components::controls::{Actions, Alert, LinkButton};
use crate::ui::components::page::Page;
use crate::ui::route::Route;
use crate::ui::text::app as text;

#[component]
pub fn Notice(
    heading: &'static str,
    #[prop(into)] reason: String,
    /// Other ways onward.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <Page heading>
            <Alert text=reason />
            <Actions>
                <LinkButton label=text::PLAY_A_GAME to=Route::Play look="primary" />
                {children.map(|children| children())}
            </Actions>
        </Page>
    }
}

#[component]
pub fn UnknownRoute() -> impl IntoView {
    view! { <Notice heading=text::NOT_FOUND reason=text::UNKNOWN_ROUTE /> }
}
