//! The three numbered choices, and the other ways to play.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::page;
use crate::ui::route::Route;
use crate::ui::scope::listen;
use crate::ui::text::menu as text;

use super::icons::{self, Icon};

#[component]
pub fn Menu(player: Signal<String>, #[prop(into)] on_play: Callback<()>) -> impl IntoView {
    let complaint = RwSignal::new(String::new());
    let choose = move |character: char| match character {
        '1' => on_play.run(()),
        '2' => Route::Stats.go(),
        '3' => Route::Quit.go(),
        other => complaint.set(text::not_a_choice(other)),
    };
    listen(ev::keydown, move |event| {
        if let Some(character) = page::typed_character(&event).filter(|it| it.is_alphanumeric()) {
            // Or the digit would land in the name field that it opens.
            event.prevent_default();
            choose(character);
        }
    });

    let numbered =
        [('1', text::PLAY), ('2', text::STATISTICS), ('3', text::QUIT)].map(|(digit, label)| {
            view! {
                <button type="button" class="button" on:click=move |_| choose(digit)>
                    <kbd>{digit.to_string()}</kbd>
                    " "
                    {label}
                </button>
            }
        });
    let ways = [
        (Route::Daily(None), icons::CALENDAR, text::DAILY),
        (Route::TwoPlayer, icons::PAIR, text::TWO_PLAYERS),
        (Route::Lists, icons::LIST, text::LISTS),
        (Route::Projector, icons::SCREEN, text::PROJECTOR),
        (Route::Evil, icons::HORNS, text::EVIL),
        (Route::Players, icons::PERSON, text::PLAYERS),
        (Route::Settings, icons::SLIDERS, text::SETTINGS),
        (Route::Help, icons::HELP, text::HELP),
    ]
    .map(|(route, path, (name, blurb))| {
        view! {
            <a href=route.fragment()>
                <Icon path />
                <b>{name}</b>
                " "
                <span>{blurb}</span>
            </a>
        }
    });
    view! {
        <p class="greeting">{move || text::greeting(&player.get())}</p>
        <div class="numbered">{Vec::from(numbered)}</div>
        <p class="complaint" role="status" data-testid="message">{move || complaint.get()}</p>
        <nav class="ways" aria-label=text::MORE>{Vec::from(ways)}</nav>
    }
}
