//! The classroom view: a large word, and teams that take one guess each in turn.

use std::rc::Rc;

use leptos::prelude::*;

use crate::browser::{intl, location, page};
use crate::links::route::Route;
use crate::play::teams::{TeamsOnList, TeamsOnPacks};
use crate::records::matches::{Scoreboard, TEAM_COUNTS};
use crate::ui::board::{Board, Options};
use crate::ui::state::app::AppState;
use crate::ui::state::game::GameState;
use crate::ui::state::list_game::ListState;
use crate::ui::text::labels;
use crate::ui::widgets::controls::{Actions, Button, Note};
use crate::ui::widgets::fields::{Form, Select, choice};
use crate::ui::widgets::options::{PackOptions, RulesOption, SceneOption};
use crate::ui::widgets::page::{Card, Page};

use super::list_game::{ListBoard, MissingList};

fn present(list: Option<String>) {
    page::set_full_screen(true);
    location::go(&Route::ProjectorGame(list));
}

#[component]
pub fn ProjectorSetup() -> impl IntoView {
    let app = AppState::get();
    let last = app.last_team_match();
    let teams = RwSignal::new(last.as_ref().map_or(2, |(_, it)| it.scores.len()).to_string());
    let counts =
        TEAM_COUNTS.map(|count| choice(count.to_string(), t!("teams.count", count = count)));
    let (source, lists) = (RwSignal::new(String::new()), app.saved_lists());
    let mut sources = vec![choice("", t!("teams.packs"))];
    sources.extend(lists.iter().map(|list| choice(&list.id, labels::list(&list.name))));
    let has_own_options =
        move || lists.iter().any(|it| it.id == *source.read() && it.options.is_some());

    let start = move || {
        let list = Some(source.get()).filter(|id| !id.is_empty());
        app.start_team_match(teams.get().parse().unwrap_or_default(), list.as_deref());
        present(list);
    };
    view! {
        <Page heading=t!("mode.teams")>
            {last.map(|(list, scoreboard)| view! { <LastMatch list scoreboard /> })}
            <Card heading=t!("teams.new-match")>
                <Form submit=t!("teams.start") on_submit=start>
                    <Note text=t!("teams.note") />
                    <Select label=t!("teams.teams") choices=counts.collect() value=teams on_change=move |it| teams.set(it) />
                    <Select label=t!("teams.words-from") choices=sources value=source on_change=move |it| source.set(it) />
                    <Show when=move || source.read().is_empty()><PackOptions /></Show>
                    <Show when=move || !has_own_options()><SceneOption /> <RulesOption /></Show>
                </Form>
            </Card>
        </Page>
    }
}

#[component]
fn LastMatch(list: Option<String>, scoreboard: Scoreboard) -> impl IntoView {
    let saved = list.as_ref().and_then(|id| AppState::get().saved_list(id));
    let words = saved.map_or_else(|| t!("teams.packs"), |list| labels::list(&list.name));
    view! {
        <Card heading=t!("teams.going-on")>
            <Note text=words />
            <Scores scoreboard />
            <Actions>
                <Button label=t!("teams.resume") look="primary" on_click=move || present(list.clone()) />
            </Actions>
        </Card>
    }
}

#[component]
pub fn ProjectorGame(list: Option<String>) -> impl IntoView {
    let app = AppState::get();
    on_cleanup(|| page::set_full_screen(false));
    let (game, board) = match list.as_ref().map(|id| app.list_to_play(id)) {
        Some(None) => return view! { <MissingList /> }.into_any(),
        Some(Some(words)) => {
            let list = ListState::open(Rc::new(TeamsOnList(words)));
            (list.game, view! { <ListBoard list /> }.into_any())
        }
        None => {
            let game = GameState::open(Rc::new(TeamsOnPacks));
            (game, view! { <Board game options=Some(Options::RulesAndPacks) /> }.into_any())
        }
    };
    let scoreboard = Memo::new(move |_| app.team_scores(list.as_deref(), game.record().as_ref()));
    let toggle = || page::set_full_screen(!page::is_full_screen());
    view! {
        <div class="projector">
            {board}
            <footer>
                <Scores scoreboard />
                <Show when=page::can_fill_screen>
                    <Button label=t!("teams.full-screen") look="quiet" on_click=toggle />
                </Show>
            </footer>
        </div>
    }
    .into_any()
}

#[component]
fn Scores(#[prop(into)] scoreboard: Signal<Scoreboard>) -> impl IntoView {
    let teams = move || {
        let Scoreboard { scores, turn } = scoreboard.get();
        let team = |(index, score): (usize, i32)| {
            view! {
                <li aria-current=(index == turn).then_some("true")>
                    {t!("teams.team", team = index + 1)} " " <b>{intl::number(score.into())}</b>
                </li>
            }
        };
        scores.into_iter().enumerate().map(team).collect_view()
    };
    view! { <ol class="teams" aria-label=t!("teams.scores")>{teams}</ol> }
}
