//! Making, editing and sharing word lists.

mod editor;
mod preview;
mod saved;
mod uses;

use leptos::prelude::*;

use crate::records::lists::SavedList;
use crate::ui::state::app::AppState;
use crate::ui::state::list_draft::Draft;
use crate::ui::widgets::page::{Card, Page};

use super::list_game::MissingList;
use editor::WordsCard;
use preview::ListPreview;
use saved::SavedLists;
use uses::UsesCard;

#[component]
pub fn NewList() -> impl IntoView {
    view! { <Lists saved=None /> }
}

#[component]
pub fn EditList(id: String) -> impl IntoView {
    match AppState::get().saved_list(&id) {
        None => view! { <MissingList /> }.into_any(),
        saved => view! { <Lists saved /> }.into_any(),
    }
}

#[component]
fn Lists(saved: Option<SavedList>) -> impl IntoView {
    let app = AppState::get();
    let lists = Memo::new(move |_| app.saved_lists());
    // Someone who has lists has most likely come to play one. Saving a first must not shift the page.
    let is_returning = saved.is_none() && !lists.read().is_empty();
    let draft = Draft::open(saved);
    let saved_lists = move || view! { <SavedLists lists draft /> };
    view! {
        <Page heading=t!("lists.heading") look="wide">
            {is_returning.then(saved_lists)}
            <WordsCard draft />
            <Card heading=t!("preview.heading")><ListPreview draft /></Card>
            <UsesCard draft />
            {(!is_returning).then(saved_lists)}
        </Page>
    }
}
