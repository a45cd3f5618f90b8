//! The play screen that every mode shares. It draws the `Board` that `play` works out.

mod ending;
pub mod gallows;
mod keyboard;
mod message;
mod miss_counter;
mod options_dialog;
mod rewards;
mod solve_dialog;
mod tools;
mod word_display;

pub use options_dialog::Options;

use leptos::prelude::*;
use leptos::text_prop::TextProp;

use crate::browser::{events, intl, page};
use crate::game::Guess;
use crate::links::route::Route;
use crate::play::actions::{Action, Event};
use crate::records::record::Record;

use super::lazy::{LazyDialog, lazy};
use super::state::game::GameState;
use super::widgets::controls::{Alert, Button, IconLink, LanguagesLink};
use super::widgets::dialog::ConfirmForfeit;
use super::widgets::page::Heading;
use super::widgets::{icons, share};
use ending::{Ending, EndingParts, MainButton};
use gallows::Gallows;
use keyboard::Keyboard;
use message::Message;
use miss_counter::{Counter, MissCounter};
use solve_dialog::SolveDialog;
use tools::{OptionsButton, SoundButton, Tools};
use word_display::WordDisplay;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum BoardDialog {
    Options,
    Solve,
    Forfeit,
    Share,
}

#[component]
pub fn BoardView(
    game: GameState,
    /// In place of the mode's own, where that would be slow to work out for every guess.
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
    /// Whether Share is the ending's main button.
    #[prop(optional)]
    leads_with_share: bool,
) -> impl IntoView {
    let (board, dialog) = (game.board, RwSignal::new(None));
    let opener = move |wanted| Callback::new(move |()| dialog.set(Some(wanted)));
    let (on_solve, on_share) = (opener(BoardDialog::Solve), opener(BoardDialog::Share));
    let on_close = Callback::new(move |()| dialog.set(None));
    let follow = move |events: &Vec<Event>, _: Option<&_>, _| match events.last() {
        Some(Event::WouldForfeit) => dialog.set(Some(BoardDialog::Forfeit)),
        Some(Event::Ended(_)) => dialog.set(None),
        _ => {}
    };
    Effect::watch(move || game.events.get(), follow, true);

    let on_guess = Callback::new(move |letter| game.act(Action::Guess(Guess::Letter(letter))));
    events::on_typed(move |typed| typed.is_alphabetic().then(|| on_guess.run(typed)).is_some());

    let caption = move || match &caption {
        Some(caption) if !game.state.read().is_deleted => caption.get().into_owned(),
        _ => board.read().caption.clone(),
    };
    let corner = match options {
        Some(options) => view! {
            {(options == Options::RulesAndPacks).then(LanguagesLink)}
            <OptionsButton game on_click=opener(BoardDialog::Options) />
        }
        .into_any(),
        None => corner.run(),
    };
    let has_ended = game.part(|board| board.stars.is_some());
    let parts = EndingParts { postscript, main_button, next_label, leads_with_share };
    let ending = move || {
        let record = untrack(|| game.record())?;
        Some(view! { <Ending game record parts=parts.clone() on_share /> })
    };
    let ending = StoredValue::new(ending);
    view! {
        <div
            class="board"
            data-testid="board"
            translate="no"
            lang=game.part(|board| board.keys.language)
            data-outcome=game.part(|board| board.outcome)
            data-stars=game.part(|board| board.stars)
            data-daily=game.part(|board| board.daily.clone())
        >
            <header lang=intl::language()>
                <IconLink path=icons::MENU label=t!("app.menu") to=Route::Menu />
                <SoundButton />
                <Heading heading=board.read().heading.clone() title=Some(board.read().title.clone()) />
                <div class="corner">{corner}</div>
            </header>
            <div class="status" lang=intl::language()>
                <MissCounter misses_left=game.part(|board| board.misses_left.clone()) />
                <p class="caption">{caption}</p>
                <Counter hook="score" figure=game.part(|board| board.score.clone()) />
            </div>
            {banner.map(|banner| view! { <div class="banner" lang=intl::language()>{banner.run()}</div> })}
            <div class="stage" lang=intl::language()>
                <Gallows picture=game.part(|board| board.picture.clone()) />
                <FailureNotice game />
            </div>
            <div class=move || board.read().clue.class tabindex=move || board.read().clue.may_scroll.then_some("0")>
                <p dir="auto">{game.part(|board| board.clue.text.clone())}</p>
            </div>
            <WordDisplay word=game.part(|board| board.word.clone()) />
            <Message game />
            <div class="desk">
                <div class="inputs" inert=has_ended>
                    <Keyboard keys=game.part(|board| board.keys.clone()) on_guess />
                    // The ending has a "Start New Game" of its own, and there is only ever one.
                    <div class="tools" lang=intl::language()>
                        <Show when=move || !has_ended.get()><Tools game on_solve /></Show>
                    </div>
                </div>
                <Show when=move || has_ended.get()>{ending.read_value()()}</Show>
            </div>
        </div>
        <For each=move || dialog.get() key=Clone::clone children=move |it| untrack(|| dialog_view(it, game, options, on_close)) />
    }
}

fn dialog_view(
    dialog: BoardDialog,
    game: GameState,
    options: Option<Options>,
    on_close: Callback<()>,
) -> Option<AnyView> {
    Some(match dialog {
        BoardDialog::Solve => view! { <SolveDialog game on_close /> }.into_any(),
        BoardDialog::Forfeit => {
            let forfeit = game.forfeit()?;
            let action = if forfeit.is_free { Action::Discard } else { Action::GiveUp };
            view! { <ConfirmForfeit forfeit on_confirm=move || game.act(action.clone()) on_close /> }.into_any()
        }
        BoardDialog::Options => {
            let options = options?;
            let code = lazy!(nearby, options_dialog::OptionsDialog, game: GameState, options: Options, on_close: Callback<()>);
            view! { <LazyDialog code heading=t!("board.options") on_close /> }.into_any()
        }
        BoardDialog::Share => {
            let record = game.record()?;
            let code = lazy!(nearby, share::ShareDialog, record: Record, on_close: Callback<()>);
            view! { <LazyDialog code heading=t!("share.heading") on_close /> }.into_any()
        }
    })
}

/// What could not be fetched. It lies over the picture.
#[component]
fn FailureNotice(game: GameState) -> impl IntoView {
    let failure = game.part(|board| board.failure.clone());
    let retry = move || {
        // This button is about to go, and focus would go with it.
        page::arrive();
        game.act(Action::Retry);
    };
    move || {
        let text = failure.get()?;
        Some(view! {
            <div class="failure">
                <Alert text />
                <Button label=t!("app.retry") look="primary" on_click=retry />
            </div>
        })
    }
}
