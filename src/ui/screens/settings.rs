//! Languages, scene, light or dark, and key order.

use leptos::prelude::*;

use crate::game::{Language, Move, Round, Rules, Secret};
use crate::links::route::Route;
use crate::records::preferences::{Preference, TYPING_ORDER};
use crate::ui::board::gallows::Gallows;
use crate::ui::state::app::AppState;
use crate::ui::widgets::controls::{Actions, LinkButton};
use crate::ui::widgets::fields::choice;
use crate::ui::widgets::options::{PreferenceSelect, SceneOption};
use crate::ui::widgets::page::Page;

use super::languages::LanguagesCard;

#[component]
pub fn Settings() -> impl IntoView {
    let app = AppState::get();
    let themes = vec![
        choice("", t!("settings.system")),
        choice("light", t!("settings.light")),
        choice("dark", t!("settings.dark")),
    ];
    let orders =
        vec![choice("", t!("settings.alphabetical")), choice(TYPING_ORDER, t!("settings.typing"))];
    let round = Memo::new(|_| round_going_badly());
    view! {
        <Page heading=t!("settings.heading")>
            <LanguagesCard />
            <div class="card">
                <div class="stage sample">{move || view! { <Gallows round scene=app.preferences().scene /> }}</div>
                <SceneOption />
                <PreferenceSelect preference=Preference::Theme label=t!("settings.theme") choices=themes chosen=|it| it.theme />
                <PreferenceSelect
                    preference=Preference::KeyOrder
                    label=t!("settings.key-order")
                    choices=orders
                    chosen=|it| if it.keys_in_typing_order { TYPING_ORDER } else { "" }.to_owned()
                />
            </div>
            <Actions>
                <LinkButton label=t!("app.play-a-game") to=Route::Play look="primary" />
            </Actions>
        </Page>
    }
}

/// Far enough along to show what a scene is like.
fn round_going_badly() -> Option<Round> {
    let secret = Secret::new("z", Language::English).ok()?;
    Round::replay(secret, Rules::Classic, "ABCDE".chars().map(Move::Letter))
}
