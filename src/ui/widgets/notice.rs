//! A screen that cannot show what was asked for says why, and offers a way to play.

use leptos::prelude::*;

use crate::links::route::Route;

use super::controls::{Actions, Alert, LinkButton};
use super::page::Page;

#[component]
pub fn Notice(
    heading: String,
    reason: String,
    /// Other ways onward.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <Page heading>
            <Alert text=reason />
            <Actions>
                <LinkButton label=t!("app.play-a-game") to=Route::Play look="primary" />
                {children.map(|children| children())}
            </Actions>
        </Page>
    }
}
