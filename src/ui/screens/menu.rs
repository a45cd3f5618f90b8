//! The menu, and the question that it asks once: the player's name.

use leptos::prelude::*;

use crate::browser::clock;
use crate::records::players::Roster;
use crate::records::preferences::Preference;
use crate::ui::components::controls::{Button, Feedback, FeedbackLine, Note};
use crate::ui::components::dialog::Dialog;
use crate::ui::components::fields::{Form, TextField};
use crate::ui::components::menu::Menu;
use crate::ui::components::page::Heading;
use crate::ui::route::Route;
use crate::ui::store::Store;
use crate::ui::text::{app, menu as text, players};

#[component]
pub fn MenuScreen() -> impl IntoView {
    let store = Store::get();
    let is_asking = RwSignal::new(false);
    let play = move || {
        if store.player_name().is_empty() && !store.preferences().name_asked {
            is_asking.set(true);
        } else {
            Route::Play.go();
        }
    };
    let question = move || {
        is_asking.get().then(|| view! { <NameDialog on_close=move || is_asking.set(false) /> })
    };
    view! {
        <div class="page menu">
            <img class="mascot" src="icons/icon.svg" alt="" />
            <Heading heading=app::NAME title=Some(app::title(app::MENU)) />
            <Menu player=Signal::derive(move || store.player_name()) on_play=play />
            {question}
        </div>
    }
}

#[component]
fn NameDialog(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let store = Store::get();
    let (name, feedback) = (RwSignal::new(String::new()), Feedback::new());
    let play = move || {
        store.prefer(Preference::NameAsked, "yes");
        Route::Play.go();
    };
    let submit = move || {
        let typed = name.get_untracked();
        if typed.trim().is_empty() {
            return play();
        }
        // The guest needs a profile before it can be named.
        store.player_id();
        match store.write(|storage| Roster::load(storage).rename(storage, "", &typed, clock::now()))
        {
            Ok(()) => play(),
            Err(error) => feedback.refuse(players::name_error(error)),
        }
    };
    view! {
        <Dialog heading=text::NAME_QUESTION on_close>
            <Form submit=text::LETS_PLAY on_submit=submit beside=move || view! { <Button label=text::SKIP on_click=play /> }>
                <TextField label=text::YOUR_NAME value=name autofocus=true />
                <Note text=text::NAME_NOTE />
                <FeedbackLine feedback />
            </Form>
        </Dialog>
    }
}
