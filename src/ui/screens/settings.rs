//! Scene, light or dark, and key order.

use leptos::prelude::*;

use crate::game::{Language, Move, Round, Rules, Secret};
use crate::records::preferences::{Preference, TYPING_ORDER};
use crate::ui::components::controls::{Actions, LinkButton};
use crate::ui::components::fields::choice;
use crate::ui::components::gallows::Gallows;
use crate::ui::components::options::{PreferenceSelect, SceneOption};
use crate::ui::components::page::Page;
use crate::ui::route::Route;
use crate::ui::store::Store;
use crate::ui::text::{app, settings as text};

#[component]
pub fn Settings() -> impl IntoView {
    let store = Store::get();
    let preferences = store.preferences();
    let themes =
        vec![choice("", text::SYSTEM), choice("light", text::LIGHT), choice("dark", text::DARK)];
    let orders = vec![choice("", text::ALPHABETICAL), choice(TYPING_ORDER, text::TYPING)];
    let order = if preferences.keys_in_typing_order { TYPING_ORDER } else { "" };
    let round = Memo::new(|_| round_going_badly());
    view! {
        <Page heading=text::HEADING>
            <div class="card">
                <div class="stage sample">{move || view! { <Gallows round scene=store.preferences().scene /> }}</div>
                <SceneOption />
                <PreferenceSelect preference=Preference::Theme label=text::THEME choices=themes initial=preferences.theme />
                <PreferenceSelect preference=Preference::KeyOrder label=text::KEY_ORDER choices=orders initial=order />
            </div>
            <Actions>
                <LinkButton label=app::PLAY_A_GAME to=Route::Play look="primary" />
            </Actions>
        </Page>
    }
}

/// Far enough along to show what a scene is like.
fn round_going_badly() -> Option<Round> {
    let secret = Secret::new("z", Language::English).ok()?;
    Round::replay(secret, Rules::Classic, "ABCDE".chars().map(Move::Letter))
}
