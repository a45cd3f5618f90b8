//! The buttons around the board: beneath the keys, and in the header.

use leptos::prelude::*;

use crate::browser::intl;
use crate::play::actions::Action;
use crate::play::survival::LIVES_FOR_THE_CLUE;
use crate::records::preferences::{Preference, SOUND_OFF, SOUND_ON};
use crate::records::record::Mode;
use crate::ui::state::app::AppState;
use crate::ui::state::game::GameState;
use crate::ui::text::labels;
use crate::ui::widgets::controls::Button;
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::widgets::reactive::{boxed, boxed_attribute};

use super::dialog_views::{BoardDialog, Options};
use super::extras::Extras;

#[component]
pub fn Tools(game: GameState, extras: Extras) -> impl IntoView {
    let lacks_clue = move || game.record().is_none_or(|it| !it.can_ask_for_clue());
    let cost = move || {
        let record = game.record().filter(|it| !it.clue.is_empty() && !it.shows_clue())?;
        Some(match record.mode {
            Mode::Survival => t!("board.clue-lives", count = LIVES_FOR_THE_CLUE),
            _ => t!("board.clue-stars"),
        })
    };
    let buttons = move || {
        view! {
                <button
                    type="button"
                    class="button tool"
                    disabled=boxed_attribute(move || lacks_clue().then_some(""))
                    on:click=move |_| game.act(Action::AskForClue)
                >
                    {t!("board.clue")} " " <small>{boxed(cost)}</small>
                </button>
                <Button label=t!("board.solve") look="tool" on_click=move || extras.open(BoardDialog::Solve) />
                <Button label=t!("board.new-game") look="quiet" on_click=move || game.act(Action::NewGame) />
        }
    };
    // The ending has a "Start New Game" of its own, and there is only ever one.
    view! { <div class="tools" lang=intl::language()>{boxed(move || (!extras.shows_ending()).then(buttons))}</div> }
}

#[component]
pub fn OptionsButton(game: GameState, options: Options, extras: Extras) -> impl IntoView {
    let rules = move || game.round.read().as_ref().map(|round| labels::rules(round.rules()));
    let name = move || match rules() {
        Some(rules) => Some(t!("board.options-now", rules = rules)),
        None => Some(t!("board.options")),
    };
    view! {
        <button type="button" class="button quiet" aria-label=boxed_attribute(name) on:click=move |_| extras.open(BoardDialog::Options(options))>
            <span class="current-rules">{boxed(rules)}</span>
            <Icon path=icons::SLIDERS />
        </button>
    }
}

#[component]
pub fn SoundButton(extras: Extras) -> impl IntoView {
    let app = AppState::get();
    let is_on = move || app.preferences().has_sound;
    let toggle = move |_| {
        app.prefer(Preference::Sound, if is_on() { SOUND_OFF } else { SOUND_ON });
        extras.try_out_sound();
    };
    view! {
        <button
            type="button"
            class="button quiet"
            aria-label=t!("board.sound")
            aria-pressed=boxed_attribute(move || Some(if is_on() { "true" } else { "false" }))
            on:click=toggle
        >
            {boxed(move || view! { <Icon path=if is_on() { icons::SOUND } else { icons::SILENCE } /> })}
        </button>
    }
}
