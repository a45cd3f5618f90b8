//! Going through a list, whether a saved one or one from a link.

use crate::lists::options::Activity;
use crate::play::word_list::WordList;
use crate::ui::lazy::{LazyScreen, lazy};
use crate::ui::screens::prelude::*;

use super::hangman::HangmanOnList;
use super::visit::{TurnQuery, Visit};
use super::{typed_list, whose_turn};

#[component]
pub fn SavedListGame(id: String) -> impl IntoView {
    match AppState::get().load(|storage| WordList::saved(storage, &id)) {
        Some(list) => view! { <ListScreen list is_from_link=false /> }.into_any(),
        None => view! { <MissingList /> }.into_any(),
    }
}

#[component]
pub fn SharedListGame(payload: String) -> impl IntoView {
    match WordList::from_link(&payload) {
        Ok(list) => view! { <ListScreen list is_from_link=true /> }.into_any(),
        Err(error) => {
            view! { <Notice heading=t!("refusal.link") reason=refusals::link(error) /> }.into_any()
        }
    }
}

#[component]
pub fn MissingList() -> impl IntoView {
    view! { <Notice heading=t!("lists.missing-heading") reason=t!("lists.missing") /> }
}

#[component]
fn ListScreen(list: WordList, is_from_link: bool) -> impl IntoView {
    let visit = Visit::begin(list, is_from_link);
    let stage = Memo::new(move |_| (visit.open_query(), visit.activity()));
    move || {
        let code = match stage.get() {
            (Some(query), _) => {
                lazy!(nearby, whose_turn::WhoseTurn, visit: Visit, query: TurnQuery)
            }
            (None, Activity::Hangman) => return view! { <HangmanOnList visit /> }.into_any(),
            (None, _) => lazy!(spelling, typed_list::TypedList, visit: Visit),
        };
        view! { <LazyScreen code /> }.into_any()
    }
}
