//! The screens that load together. `lazy` makes each function here a download of its own.

use leptos::prelude::*;

use crate::ui::route::Route;
use crate::ui::table::Seat;

use super::archive::Archive;
use super::challenge::ChallengeGame;
use super::daily::Daily;
use super::evil::EvilGame;
use super::help::Help;
use super::list_editor::Lists;
use super::list_game::{OwnListGame, SharedListGame};
use super::menu::MenuScreen;
use super::notice::UnknownRoute;
use super::players::Players;
use super::projector::{ProjectorGame, ProjectorSetup};
use super::quit::Quit;
use super::review::ReviewScreen;
use super::settings::Settings;
use super::stats::Stats;
use super::two_player::{TwoPlayerRound, TwoPlayerSetup};

/// What is one tap from the board.
pub fn nearby(route: Route) -> AnyView {
    match route {
        Route::Quit => view! { <Quit /> }.into_any(),
        _ => view! { <MenuScreen /> }.into_any(),
    }
}

pub fn modes(route: Route) -> AnyView {
    match route {
        Route::Help => view! { <Help /> }.into_any(),
        Route::Settings => view! { <Settings /> }.into_any(),
        Route::TwoPlayer => view! { <TwoPlayerSetup /> }.into_any(),
        Route::TwoPlayerRound => view! { <TwoPlayerRound /> }.into_any(),
        Route::Daily(date) => view! { <Daily date /> }.into_any(),
        Route::Archive => view! { <Archive /> }.into_any(),
        Route::Challenge(payload) => view! { <ChallengeGame payload /> }.into_any(),
        Route::SharedList(payload) => view! { <SharedListGame payload /> }.into_any(),
        Route::PlayList(id) => {
            view! { <OwnListGame id seat=Seat::of_current_player() /> }.into_any()
        }
        _ => view! { <UnknownRoute /> }.into_any(),
    }
}

pub fn analysis(route: Route) -> AnyView {
    match route {
        Route::Review(id) => view! { <ReviewScreen id /> }.into_any(),
        Route::Evil => view! { <EvilGame /> }.into_any(),
        Route::Players => view! { <Players /> }.into_any(),
        _ => view! { <Stats /> }.into_any(),
    }
}

pub fn classroom(route: Route) -> AnyView {
    match route {
        Route::Projector => view! { <ProjectorSetup /> }.into_any(),
        Route::ProjectorGame(list) => view! { <ProjectorGame list /> }.into_any(),
        Route::EditList(id) => view! { <Lists editing=id /> }.into_any(),
        _ => view! { <Lists /> }.into_any(),
    }
}
