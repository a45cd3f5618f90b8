//! Which screen each address shows, and which download its code comes in.

use leptos::prelude::*;

use crate::browser::site;
use crate::links::route::Route;

use super::lazy::{LazyScreen, lazy};
use super::screens::play::*;
use super::screens::record::*;
use super::screens::teach::*;
use super::widgets::notice::Notice;

pub fn screen(route: Route) -> AnyView {
    let code = match if site::has(&route) { route } else { Route::Unknown } {
        // The screens that people arrive at come with the app, so that nothing is fetched in turn.
        Route::Play => return solo::SoloGame().into_any(),
        Route::Daily(date) => return view! { <daily::DailyScreen date /> }.into_any(),
        Route::Challenge(payload) => {
            return view! { <challenge::ChallengeScreen payload /> }.into_any();
        }
        Route::SharedList(payload) => {
            return view! { <list_game::SharedListGame payload /> }.into_any();
        }
        Route::Unknown => {
            return view! { <Notice heading=t!("app.not-found") reason=t!("app.unknown-route") /> }
                .into_any();
        }

        Route::Menu => lazy!(nearby, menu::MenuScreen),
        Route::Quit => lazy!(nearby, quit::Quit),
        Route::Languages => lazy!(nearby, languages::Languages),

        Route::Help => lazy!(modes, help::Help),
        Route::Settings => lazy!(modes, settings::Settings),
        Route::TwoPlayer => lazy!(modes, two_player::TwoPlayerSetup),
        Route::TwoPlayerRound => lazy!(modes, two_player::TwoPlayerRound),
        Route::Survival => lazy!(modes, survival::SurvivalScreen),
        Route::Archive => lazy!(modes, archive::Archive),
        Route::PlayList(id) => lazy!(modes, list_game::SavedListGame, id: String),

        Route::Stats => lazy!(analysis, stats::Stats),
        Route::Achievements => lazy!(analysis, achievements::Achievements),
        Route::Players => lazy!(analysis, players::Players),
        Route::Review(id) => lazy!(analysis, review::ReviewScreen, id: Option<String>),
        Route::Evil => lazy!(analysis, evil::EvilGame),

        Route::Lists => lazy!(classroom, lists::NewList),
        Route::EditList(id) => lazy!(classroom, lists::EditList, id: String),
        Route::Print(payload) => lazy!(classroom, print::PrintSheets, payload: String),
        Route::Class(list) => lazy!(classroom, class::ClassResults, list: Option<String>),
        Route::Result(payload) => lazy!(classroom, class::ResultLink, payload: String),
        Route::Projector => lazy!(classroom, projector::ProjectorSetup),
        Route::ProjectorGame(list) => {
            lazy!(classroom, projector::ProjectorGame, list: Option<String>)
        }
    };
    view! { <LazyScreen code /> }.into_any()
}
