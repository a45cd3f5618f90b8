//! The frame of every screen but the board.

use leptos::prelude::*;
use leptos_meta::Title;

use crate::browser::page;
use crate::ui::route::Route;
use crate::ui::scope::hand_over;
use crate::ui::text::app as text;

use super::icons::{self, Icon};

/// The screen's heading. It names the tab and takes focus on arrival.
#[component]
pub fn Heading(
    #[prop(into)] heading: String,
    /// In place of the heading and the game's name.
    #[prop(optional_no_strip)]
    title: Option<String>,
) -> impl IntoView {
    hand_over(vec![Box::new(|| {
        if !page::has_focus("main") {
            page::arrive();
        }
    })]);
    view! {
        <Title text=title.unwrap_or_else(|| text::title(&heading)) />
        <h1 tabindex="-1">{heading}</h1>
    }
}

#[component]
pub fn Page(
    #[prop(into)] heading: String,
    /// `wide` for two columns where there is room.
    #[prop(optional)]
    look: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=format!("page {look}")>
            <header>
                <a class="button quiet" href=Route::Menu.fragment()>
                    <Icon path=icons::BACK />
                    {text::MENU}
                </a>
                <Heading heading />
            </header>
            {children()}
        </div>
    }
}

#[component]
pub fn Card(
    heading: &'static str,
    #[prop(optional)] look: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=format!("card {look}")>
            <h2>{heading}</h2>
            {children()}
        </section>
    }
}
