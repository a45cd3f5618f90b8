//! Languages, scene, light or dark, key order, and support.

use crate::game::Outcome;
use crate::play::board::Picture;
use crate::records::preferences::{Preference, TYPING_ORDER};
use crate::scene::Stage;
use crate::ui::board::gallows::Gallows;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::options::{PreferenceSelect, SceneOption};
use crate::ui::widgets::support::SupportFields;

use super::languages::LanguagesCard;

/// Far enough along to show what a scene is like.
const GOING_BADLY: Stage = Stage { misses: 5, allowed: 7, outcome: Outcome::Playing };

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
    let picture = Memo::new(move |_| Picture::of(app.preferences().scene, GOING_BADLY));
    view! {
        <Page heading=t!("settings.heading")>
            <LanguagesCard />
            <div class="card">
                <div class="stage sample"><Gallows picture /></div>
                <SceneOption />
                <PreferenceSelect preference=Preference::Theme label=t!("settings.theme") choices=themes chosen=|it| it.theme />
                <PreferenceSelect
                    preference=Preference::KeyOrder
                    label=t!("settings.key-order")
                    choices=orders
                    chosen=|it| if it.keys_in_typing_order { TYPING_ORDER } else { "" }.to_owned()
                />
            </div>
            <Card heading=t!("support.heading")><SupportFields language=Memo::new(move |_| app.preferences().language).into() /></Card>
            <Actions>
                <LinkButton label=t!("app.play-a-game") to=Route::Play look="primary" />
            </Actions>
        </Page>
    }
}
