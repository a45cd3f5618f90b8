//! The play screen that every mode shares: picture, word and keyboard.

mod counter;
mod dialog_views;
mod ending;
mod extras;
pub mod gallows;
mod keyboard;
mod message;
mod miss_counter;
mod rewards;
mod tools;
mod word_display;

use leptos::prelude::*;
use leptos::text_prop::TextProp;

use crate::browser::{events, intl, page};
use crate::game::{Guess, Language, Round};
use crate::links::route::Route;
use crate::play::actions::Action;
use crate::play::mode::Failure;
use crate::records::stars::stars;
use crate::scene::Scene;
use crate::ui::state::app::AppState;
use crate::ui::state::game::GameState;
use crate::ui::text::labels;
use crate::ui::widgets::controls::{Alert, Button, IconLink, LanguagesLink};
use crate::ui::widgets::icons;
use crate::ui::widgets::page::Heading;
use crate::ui::widgets::reactive::{afresh, boxed, boxed_attribute};

use counter::Counter;
pub use dialog_views::Options;
use ending::{EndingParts, MainButton};
use extras::Extras;
use gallows::{Gallows, outcome_id};
use keyboard::Keyboard;
use message::Message;
use miss_counter::MissCounter;
use tools::{OptionsButton, SoundButton, Tools};
use word_display::WordDisplay;

#[component]
pub fn Board(
    game: GameState,
    /// In place of the game's name.
    #[prop(optional)]
    heading: Option<String>,
    /// In place of the player's own choice.
    #[prop(optional_no_strip)]
    scene: Option<Scene>,
    /// In place of the word's theme.
    #[prop(optional, into)]
    caption: Option<TextProp>,
    /// What the control in the corner offers.
    #[prop(optional_no_strip)]
    options: Option<Options>,
    /// What stands in the corner in a mode that has no options.
    #[prop(optional, into)]
    corner: ViewFn,
    /// What the mode shows above the picture.
    #[prop(optional, into)]
    banner: Option<ViewFn>,
    /// A line for the end of the round.
    #[prop(optional, into)]
    postscript: ViewFn,
    /// The ending's main button, in a mode where that is not "Start New Game".
    #[prop(optional)]
    main_button: Option<MainButton>,
    /// In place of "Start New Game" on the ending.
    #[prop(optional, into)]
    next_label: Option<TextProp>,
) -> impl IntoView {
    let (app, round, extras) = (AppState::get(), game.round, Extras::of(game));
    let scene = scene.unwrap_or(app.preferences().scene);
    // The classroom scene keeps the game's own name off the screen.
    let name = if scene == Scene::Balloons { t!("app.gentle-name") } else { t!("app.name") };
    let title = (heading.is_none() || scene == Scene::Balloons)
        .then(|| heading.clone().unwrap_or(name.clone()));
    let heading = heading.unwrap_or(name);

    // The last word's keys stay up until the next word comes.
    let layout = Memo::new(move |last: Option<&(Language, bool)>| {
        let (chosen, last) = (app.preferences(), last.map(|layout| layout.0));
        let language = round.read().as_ref().map(|round| round.secret().language());
        (language.or(last).unwrap_or(chosen.language), chosen.keys_in_typing_order)
    });
    let on_guess = Callback::new(move |letter| game.act(Action::Guess(Guess::Letter(letter))));
    events::on_typed(move |typed| {
        let is_guess = typed.is_alphabetic() && !extras.is_dialog_about_to_open();
        is_guess.then(|| on_guess.run(typed)).is_some()
    });

    let keys = afresh(move || {
        let (language, in_typing_order) = layout.get();
        view! { <Keyboard language in_typing_order round on_guess /> }
    });

    let ending = extras.ending(EndingParts { postscript, main_button, next_label });
    let corner = match options {
        Some(options) => {
            let offers_languages = options == Options::RulesAndPacks;
            view! { {offers_languages.then(|| view! { <LanguagesLink /> })} <OptionsButton game options extras /> }.into_any()
        }
        None => corner.run(),
    };

    view! {
        <div
            class="board"
            data-testid="board"
            translate="no"
            lang=boxed_attribute(move || Some(layout.get().0.code()))
            data-outcome=boxed_attribute(move || round.read().as_ref().map(|round| outcome_id(round.outcome())))
            data-stars=boxed_attribute(move || Some(stars(round.read().as_ref()?)?.to_string()))
            data-daily=boxed_attribute(move || game.record().filter(|it| it.daily_date().is_some()).map(|it| it.source))
        >
            <header lang=intl::language()>
                <IconLink path=icons::MENU label=t!("app.menu") to=Route::Menu />
                <SoundButton extras />
                <Heading heading title />
                <div class="corner">{corner}</div>
            </header>
            <Status game caption />
            {banner.map(|banner| view! { <div class="banner" lang=intl::language()>{banner.run()}</div> })}
            <div class="stage" lang=intl::language()>
                <Gallows round scene />
                <Trouble game extras />
            </div>
            <Clue game />
            <WordDisplay round />
            <Message game is_held_up=extras.is_slow />
            <div class="desk">
                <div class="inputs" inert=boxed_attribute(move || extras.shows_ending().then_some(""))>
                    {keys}
                    <Tools game extras />
                </div>
                {ending}
            </div>
        </div>
        {extras.dialog()}
    }
}

#[component]
fn Status(game: GameState, #[prop(optional_no_strip)] caption: Option<TextProp>) -> impl IntoView {
    let round = game.round;
    let caption = move || match &caption {
        _ if game.is_deleted() => Some(t!("board.not-counted")),
        Some(caption) => Some(caption.get().into_owned()),
        None => game.record().map(|record| labels::origin(&record)),
    };
    view! {
        <div class="status" lang=intl::language()>
            <MissCounter round />
            <p class="caption">{boxed(caption)}</p>
            <Counter hook="score" round figure=Round::score phrase=|count| t!("app.points", count = count) />
        </div>
    }
}

/// What could not be fetched. It lies over the picture.
#[component]
fn Trouble(game: GameState, extras: Extras) -> impl IntoView {
    let reason = move || match game.failure() {
        Some(Failure::Words) => Some(t!("board.words-failed")),
        Some(Failure::Opponent) => Some(t!("board.opponent-failed")),
        None => extras.has_failed().then(|| t!("app.code-failed")),
    };
    let retry = move || {
        // This button is about to go, and focus would go with it.
        page::arrive();
        if game.failure().is_some() { game.act(Action::Retry) } else { extras.fetch_code() }
    };
    boxed(move || {
        let text = reason()?;
        Some(view! {
            <div class="failure">
                <Alert text />
                <Button label=t!("app.retry") look="primary" on_click=retry />
            </div>
        })
    })
}

#[component]
fn Clue(game: GameState) -> impl IntoView {
    /// More than this may not fit in two lines on a phone, and has to scroll.
    const LONG: usize = 70;
    boxed(move || {
        let clue = game.clue();
        let is_picture = !clue.is_empty() && game.record().is_some_and(|it| it.has_picture_clue());
        let (class, tab_index) = match clue.chars().count() {
            _ if is_picture => ("clue emoji", None),
            ..=LONG => ("clue", None),
            _ => ("clue long", Some("0")),
        };
        view! { <div class=class tabindex=tab_index><p dir="auto">{clue}</p></div> }
    })
}
