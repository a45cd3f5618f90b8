//! The play screen that every mode shares: picture, word and keyboard.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::page;
use crate::game::{Guess, Move, Outcome};
use crate::records::record::{Mode, Record};
use crate::scene::Scene;
use crate::ui::route::Route;
use crate::ui::scope::listen;
use crate::ui::store::Store;
use crate::ui::table::Table;
use crate::ui::text::{app, board as text, labels};

use super::board_popups::{Popup, Popups};
use super::controls::{Alert, Button};
use super::ending::Ending;
use super::gallows::{Gallows, outcome_id};
use super::icons::{self, Icon};
use super::keyboard::{self, Keyboard};
use super::miss_counter::MissCounter;
use super::page::Heading;
use super::word_display::WordDisplay;

#[component]
pub fn Board(
    table: Table,
    /// In place of the game's name.
    #[prop(optional, into)]
    heading: Option<String>,
    /// In place of the player's own choice.
    #[prop(optional_no_strip)]
    scene: Option<Scene>,
    /// In place of the word's theme.
    #[prop(optional)]
    caption: Option<Callback<(), String>>,
    /// The fields behind the compact control.
    #[prop(optional_no_strip)]
    options: Option<ViewFn>,
    /// What stands in the compact control's place in a mode that has no options.
    #[prop(optional, into)]
    corner: ViewFn,
    /// A line for the end of the round.
    #[prop(optional, into)]
    postscript: ViewFn,
    /// In place of "Start New Game" at the end of the round.
    #[prop(optional)]
    next_label: Option<Callback<(), Option<&'static str>>>,
) -> impl IntoView {
    let store = Store::get();
    let round = table.round;
    let scene = scene.unwrap_or(store.preferences().scene);
    let title =
        (scene == Scene::Balloons).then(|| heading.clone().unwrap_or(text::heading(scene).into()));
    let heading = heading.unwrap_or(text::heading(scene).into());
    let popup = RwSignal::new(None);

    let outcome = move || round.read().as_ref().map(|round| round.outcome());
    let is_over = move || outcome().is_some_and(|it| it != Outcome::Playing);
    let layout = Memo::new(move |_| {
        let preferences = store.preferences();
        let language = round.read().as_ref().map(|round| round.secret().language());
        (language.unwrap_or(preferences.language), preferences.keys_in_typing_order)
    });
    let on_guess = Callback::new(move |letter| table.guess(Guess::Letter(letter)));
    listen(ev::keydown, move |event| {
        if let Some(letter) = page::typed_character(&event).filter(|it| it.is_alphabetic()) {
            event.prevent_default();
            on_guess.run(letter);
        }
    });

    let new_game = move || {
        let mode = table.record_untracked().map(|record| record.mode);
        popup.set(None);
        if matches!(mode, Some(Mode::Daily | Mode::Challenge)) {
            // These have one word only, so the round is kept for later.
            Route::Play.go();
        } else if table.would_forfeit() {
            popup.set(Some(Popup::Forfeit));
        } else {
            if page::has_focus(".ending") {
                page::arrive();
            }
            table.next_round();
        }
    };
    let keyboard = move || {
        let (language, in_typing_order) = layout.get();
        view! { <Keyboard rows=keyboard::rows(language, in_typing_order) round on_guess /> }
    };
    let ending = move || {
        let record = table.record().filter(Record::is_finished)?;
        Some(view! {
            <Ending
                record
                is_for_teams=table.seat().teams.is_some()
                next_label=next_label.and_then(|it| it.run(())).unwrap_or(text::NEW_GAME)
                on_next=new_game
                on_share=move || popup.set(Some(Popup::Share))
                postscript=postscript.clone()
            />
        })
    };
    let failure = move || {
        let reason = table.failure()?;
        Some(view! {
            <div class="failure">
                <Alert text=reason />
                <Button label=app::RETRY look="primary" on_click=move || table.call_dealer() />
            </div>
        })
    };
    let corner = match options {
        Some(_) => {
            view! { <OptionsButton table on_click=move || popup.set(Some(Popup::Options)) /> }
                .into_any()
        }
        None => corner.run(),
    };

    view! {
        <div
            class="board"
            data-testid="board"
            lang=move || layout.get().0.code()
            data-outcome=move || outcome().map(outcome_id)
            data-daily=move || table.record().filter(|it| it.mode == Mode::Daily).map(|it| it.source)
        >
            <header lang="en">
                <a class="button quiet" href=Route::Menu.fragment() aria-label=app::MENU>
                    <Icon path=icons::MENU />
                </a>
                <Heading heading title />
                {corner}
            </header>
            <Status table caption />
            <div class="stage" lang="en"><Gallows round scene /> {failure}</div>
            <Clue table />
            <WordDisplay round />
            <p class="message" lang="en" role="status" data-testid="message">
                <span>{move || table.announcement().shown}</span>
                <span class="visually-hidden">{move || table.announcement().spoken}</span>
            </p>
            <div class="desk">
                <div class="inputs" inert=is_over>
                    {keyboard}
                    <div class="tools" lang="en">
                        <button
                            type="button"
                            class="button quiet"
                            disabled=move || table.record().is_none_or(|it| it.clue.is_empty())
                            on:click=move |_| table.ask_for_clue()
                        >
                            {text::CLUE}
                        </button>
                        <Button label=text::SOLVE look="quiet" on_click=move || popup.set(Some(Popup::Solve)) />
                        <Button label=text::NEW_GAME look="quiet" on_click=new_game />
                    </div>
                </div>
                {ending}
            </div>
        </div>
        <Popups table popup options=options.unwrap_or_default() on_new_game=new_game />
    }
}

#[component]
fn OptionsButton(table: Table, #[prop(into)] on_click: Callback<()>) -> impl IntoView {
    let rules = move || table.round.read().as_ref().map(|round| labels::rules(round.rules()));
    view! {
        <button type="button" class="button quiet options" on:click=move |_| on_click.run(())>
            <span class="visually-hidden">{text::OPTIONS}</span>
            <span class="current-rules">{rules}</span>
            <Icon path=icons::SLIDERS />
        </button>
    }
}

#[component]
fn Status(table: Table, caption: Option<Callback<(), String>>) -> impl IntoView {
    let score = move || table.round.read().as_ref().map(|round| round.score());
    let caption = move || caption.map(|it| it.run(())).or_else(|| Some(table.record()?.source));
    view! {
        <div class="status" lang="en">
            <MissCounter round=table.round />
            <p class="caption">{caption}</p>
            <p class="counter" data-testid="score" data-value=move || score().map(|it| it.to_string())>
                <b>{move || score().map(|it| app::number(it.into()))}</b>
                {move || score().map(|_| text::POINTS_UNIT)}
            </p>
        </div>
    }
}

#[component]
fn Clue(table: Table) -> impl IntoView {
    /// More than this may not fit in two lines on a phone.
    const LONG: usize = 70;
    let clue = move || {
        let shown =
            table.record().filter(|it| it.is_finished() || it.round.has_played(&Move::Clue));
        shown.map(|record| record.clue).unwrap_or_default()
    };
    let is_long = move || clue().chars().count() > LONG;
    let is_picture = move || !clue().chars().any(char::is_alphanumeric);
    view! {
        <div class="clue" class:long=is_long class:emoji=is_picture tabindex=move || is_long().then_some("0")>
            <p>{clue}</p>
        </div>
    }
}
