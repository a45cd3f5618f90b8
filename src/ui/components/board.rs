//! The play screen that every mode shares: picture, word and keyboard.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::page;
use crate::game::{Guess, Move, Outcome, Round};
use crate::records::record::{Mode, Record};
use crate::scene::Scene;
use crate::ui::live::{afresh, attribute, live};
use crate::ui::route::Route;
use crate::ui::scope::{a_task_behind, listen};
use crate::ui::store::Store;
use crate::ui::table::Table;
use crate::ui::text::{app, board as text, labels};

use super::board_dialogs::{Options, Popup};
use super::controls::{Alert, Button};
use super::ending::Ending;
use super::gallows::{Gallows, outcome_id};
use super::icons::{self, Icon};
use super::keyboard::{self, Keyboard};
use super::miss_counter::MissCounter;
use super::page::Heading;
use super::popups::Popups;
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
    /// Gives a tap, its answer and the picture a task each. Together they are long on a slow phone.
    #[prop(optional)]
    divides_guesses: bool,
    /// In place of the word's theme.
    #[prop(optional)]
    caption: Option<Callback<(), String>>,
    #[prop(optional_no_strip)] options: Option<Options>,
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
    let heading = heading.unwrap_or(text::heading(scene).into());
    let title = (scene == Scene::Balloons).then(|| heading.clone());
    let popups = Popups::over(table);

    let outcome = move || round.read().as_ref().map(Round::outcome);
    let layout = Memo::new(move |_| {
        let preferences = store.preferences();
        let language = round.read().as_ref().map(|round| round.secret().language());
        (language.unwrap_or(preferences.language), preferences.keys_in_typing_order)
    });
    let guess = move |letter| table.guess(Guess::Letter(letter));
    listen(ev::keydown, move |event| {
        let letter = page::typed_character(&event).filter(|it| it.is_alphabetic());
        if let Some(letter) = letter.filter(|_| !popups.is_open()) {
            event.prevent_default();
            guess(letter);
        }
    });

    let on_guess = Callback::new(move |letter| match divides_guesses {
        true => table.scope.spawn_later(async move { guess(letter) }),
        false => guess(letter),
    });
    let keyboard = afresh(move || {
        let (language, in_typing_order) = layout.get();
        view! { <Keyboard rows=keyboard::rows(language, in_typing_order) round on_guess /> }
    });
    let ending_has_taken_over = RwSignal::new(false);
    let is_ready_to_draw =
        move |round: &Round| round.outcome() == Outcome::Playing || ending_has_taken_over.get();
    let pictured = if divides_guesses {
        a_task_behind(Memo::new(move |_| round.get().filter(is_ready_to_draw)))
    } else {
        round
    };
    let ending = afresh(move || {
        let record = table.record().filter(Record::is_finished)?;
        Some(view! {
            <Ending
                record
                is_for_teams=table.seat().teams.is_some()
                next_label=next_label.and_then(|it| it.run(())).unwrap_or(text::NEW_GAME)
                on_next=move || popups.new_game()
                on_share=move || popups.open(Popup::Share)
                postscript=postscript.clone()
                has_taken_over=ending_has_taken_over
            />
        })
    });
    let corner = match options {
        Some(options) => view! { <OptionsButton options popups /> }.into_any(),
        None => corner.run(),
    };
    let daily_date = move || table.record().filter(|it| it.mode == Mode::Daily).map(|it| it.source);

    view! {
        <div
            class="board"
            data-testid="board"
            lang=attribute(move || Some(layout.get().0.code()))
            data-outcome=attribute(move || outcome().map(outcome_id))
            data-daily=attribute(daily_date)
        >
            <header lang="en">
                <a class="button quiet" href=Route::Menu.fragment() aria-label=app::MENU>
                    <Icon path=icons::MENU />
                </a>
                <Heading heading title />
                {corner}
            </header>
            <Status table caption />
            <div class="stage" lang="en"><Gallows round=pictured scene /> <Failure table /></div>
            <Clue table />
            <WordDisplay round />
            <p class="message" lang="en" role="status" data-testid="message">
                <span>{live(move || table.announcement().shown)}</span>
                <span class="visually-hidden">{live(move || table.announcement().spoken)}</span>
            </p>
            <div class="desk">
                <div class="inputs" inert=attribute(move || ending_has_taken_over.get().then_some(""))>
                    {keyboard}
                    <Tools popups />
                </div>
                {ending}
            </div>
        </div>
        {popups.view()}
    }
}

#[component]
fn OptionsButton(options: Options, popups: Popups) -> impl IntoView {
    let rules =
        move || popups.table.round.read().as_ref().map(|round| labels::rules(round.rules()));
    view! {
        <button type="button" class="button quiet" on:click=move |_| popups.open(Popup::Options(options))>
            <span class="visually-hidden">{text::OPTIONS}</span>
            <span class="current-rules">{live(rules)}</span>
            <Icon path=icons::SLIDERS />
        </button>
    }
}

#[component]
fn Status(table: Table, caption: Option<Callback<(), String>>) -> impl IntoView {
    let score = move || table.round.read().as_ref().map(Round::score);
    let caption = move || caption.map(|it| it.run(())).or_else(|| Some(table.record()?.source));
    view! {
        <div class="status" lang="en">
            <MissCounter round=table.round />
            <p class="caption">{live(caption)}</p>
            <p class="counter" data-testid="score" data-value=attribute(move || score().map(|it| it.to_string()))>
                <b>{live(move || score().map(|it| app::number(it.into())))}</b>
                {live(move || score().map(|_| text::POINTS_UNIT))}
            </p>
        </div>
    }
}

#[component]
fn Failure(table: Table) -> impl IntoView {
    afresh(move || {
        let reason = table.failure()?;
        Some(view! {
            <div class="failure">
                <Alert text=reason />
                <Button label=app::RETRY look="primary" on_click=move || table.deal_if_empty() />
            </div>
        })
    })
}

#[component]
fn Clue(table: Table) -> impl IntoView {
    /// More than this may not fit in two lines on a phone, and has to scroll.
    const LONG: usize = 70;
    live(move || {
        let shown =
            table.record().filter(|it| it.is_finished() || it.round.has_played(&Move::Clue));
        let clue = shown.map(|record| record.clue).unwrap_or_default();
        let (class, tab_index) = match clue.chars().count() {
            _ if !clue.chars().any(char::is_alphanumeric) => ("clue emoji", None),
            ..=LONG => ("clue", None),
            _ => ("clue long", Some("0")),
        };
        view! { <div class=class tabindex=tab_index><p>{clue}</p></div> }
    })
}

#[component]
fn Tools(popups: Popups) -> impl IntoView {
    let table = popups.table;
    let lacks_clue = move || table.record().is_none_or(|it| it.clue.is_empty()).then_some("");
    view! {
        <div class="tools" lang="en">
            <button type="button" class="button quiet" disabled=attribute(lacks_clue) on:click=move |_| table.ask_for_clue()>
                {text::CLUE}
            </button>
            <Button label=text::SOLVE look="quiet" on_click=move || popups.open(Popup::Solve) />
            <Button label=text::NEW_GAME look="quiet" on_click=move || popups.new_game() />
        </div>
    }
}
