//! Which screen each address shows, and which download its code comes in.

use leptos::prelude::*;
use time::Date;

use crate::browser::site;
use crate::links::route::Route;

use super::lazy::lazy;
use super::screens::*;
use super::widgets::notice::Notice;

pub fn screen(route: Route) -> AnyView {
    let is_offered = route.mode().is_none_or(site::offers);
    match if is_offered { route } else { Route::Unknown } {
        Route::Play => view! { <solo::SoloGame /> }.into_any(),
        Route::Unknown => {
            view! { <Notice heading=t!("app.not-found") reason=t!("app.unknown-route") /> }
                .into_any()
        }

        Route::Menu => lazy!(nearby, menu::MenuScreen),
        Route::Quit => lazy!(nearby, quit::Quit),
        Route::Languages => lazy!(nearby, languages::Languages),

        Route::Help => lazy!(modes, help::Help),
        Route::Settings => lazy!(modes, settings::Settings),
        Route::TwoPlayer => lazy!(modes, two_player::TwoPlayerSetup),
        Route::TwoPlayerRound => lazy!(modes, two_player::TwoPlayerRound),
        Route::Daily(date) => lazy!(modes, daily::DailyScreen, date: Option<Date>),
        Route::Survival => lazy!(modes, survival::SurvivalScreen),
        Route::Archive => lazy!(modes, archive::Archive),
        Route::Challenge(payload) => lazy!(modes, challenge::ChallengeScreen, payload: String),
        Route::SharedList(payload) => lazy!(modes, list_game::SharedListGame, payload: String),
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
    }
}
