//! The classroom view: a large word, and teams that take one guess each in turn.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::page;
use crate::browser::storage::Local;
use crate::records::lists::SavedList;
use crate::records::matches::Teams;
use crate::records::progress::Progress;
use crate::records::rounds::Slot;
use crate::ui::components::controls::{Button, Note};
use crate::ui::components::fields::{Form, Select, choice};
use crate::ui::components::options::{PackOptions, RulesOption, SceneOption};
use crate::ui::components::page::Page;
use crate::ui::route::Route;
use crate::ui::scope::listen;
use crate::ui::store::Store;
use crate::ui::table::Seat;
use crate::ui::text::{app, projector as text};

use super::list_game::OwnListGame;
use super::play::{self, PackGame};

/// Teams have a slot of their own, so a lesson leaves the teacher's own round alone.
const OWNER: &str = "teams";

#[component]
pub fn ProjectorSetup() -> impl IntoView {
    let store = Store::get();
    let count = RwSignal::new(Teams::load(&Local).unwrap_or_default().scores().len());
    let list = RwSignal::new(None::<String>);
    let counts =
        Teams::COUNTS.map(|count| choice(&count.to_string(), &text::team_count(count))).collect();
    let mut sources = vec![choice("", text::BUILT_IN)];
    sources.extend(SavedList::all(&Local).iter().map(|list| choice(&list.id, &list.name)));

    let start = move || {
        let list = list.get();
        let slot = Slot::of(OWNER, &list.as_deref().map_or(play::GAME.to_owned(), SavedList::game));
        store.abandon(&slot);
        store.write(|storage| {
            Teams::new(count.get()).save(storage);
            Progress::forget(storage, &slot);
        });
        page::set_full_screen(true);
        Route::ProjectorGame(list).go();
    };
    let set_count = Callback::new(move |it: String| count.set(it.parse().unwrap_or_default()));
    let set_list = Callback::new(move |id: String| list.set(Some(id).filter(|id| !id.is_empty())));
    view! {
        <Page heading=text::HEADING>
            <div class="card">
                <Form submit=text::START on_submit=start>
                    <Note text=text::NOTE />
                    <div class="field-row">
                        <Select label=text::TEAMS choices=counts initial=count.get_untracked().to_string() on_change=set_count />
                        <SceneOption />
                    </div>
                    <Select label=text::WORDS_FROM choices=sources initial="" on_change=set_list />
                    {move || list.read().is_none().then(|| view! { <PackOptions /> })}
                    <RulesOption />
                </Form>
            </div>
        </Page>
    }
}

#[component]
pub fn ProjectorGame(list: Option<String>) -> impl IntoView {
    let store = Store::get();
    let teams = RwSignal::new(Teams::load(&Local).unwrap_or_default());
    listen(ev::storage, move |_| teams.set(Teams::load(&Local).unwrap_or_default()));
    let award = Callback::new(move |points| {
        teams.update(|teams| teams.note(points));
        store.write(|storage| teams.read_untracked().save(storage));
    });
    on_cleanup(|| page::set_full_screen(false));

    let seat = Seat { owner: OWNER.to_owned(), teams: Some(award) };
    let game = match list {
        Some(id) => view! { <OwnListGame id seat /> }.into_any(),
        None => view! { <PackGame seat /> }.into_any(),
    };
    let scores = move || {
        let teams = teams.read();
        let team = |(index, &score): (usize, &i32)| {
            view! {
                <li aria-current=(index == teams.turn()).then_some("true")>
                    {text::team(index)} " " <b>{app::number(score.into())}</b>
                </li>
            }
        };
        teams.scores().iter().enumerate().map(team).collect_view()
    };
    let toggle = || page::set_full_screen(!page::is_full_screen());
    view! {
        <div class="projector">
            {game}
            <footer>
                <ol class="teams" aria-label=text::SCORES>{scores}</ol>
                <p class="visually-hidden" role="status">{move || text::whose_turn(teams.read().turn())}</p>
                {page::can_fill_screen().then(|| view! { <Button label=text::FULL_SCREEN look="quiet" on_click=toggle /> })}
            </footer>
        </div>
    }
}
