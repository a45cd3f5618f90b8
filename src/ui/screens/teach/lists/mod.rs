//! Making, editing and sharing word lists.

mod cautions;
mod left_out;
mod options;
mod parts;
mod preview;
mod questions;
mod reading;
mod ready_made;
mod rows;
mod saved;
mod uses;
mod word_file;
mod words;

use crate::records::lists;
use crate::school::list_editor::Editor;
use crate::ui::screens::learn::list_game::MissingList;
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::DraftState;

use preview::PreviewCard;
use saved::SavedLists;
use uses::UsesCard;
use words::WordsCard;

#[component]
pub fn NewList() -> impl IntoView {
    view! { <Lists editor=Editor::default() /> }
}

#[component]
pub fn EditList(id: String) -> impl IntoView {
    match AppState::get().load(|storage| lists::load(storage, &id)) {
        None => view! { <MissingList /> }.into_any(),
        saved => view! { <Lists editor=Editor { saved } /> }.into_any(),
    }
}

#[component]
fn Lists(editor: Editor) -> impl IntoView {
    let app = AppState::get();
    let terms = Memo::new(move |_| app.saved_lists());
    // Someone who has lists has most likely come to play one. Saving a first must not shift the page.
    let is_returning = editor.saved.is_none() && !terms.read().is_empty();
    let (state, made) = (DraftState::open(editor), Feedback::new());
    let saved_lists = move || view! { <SavedLists terms made /> };
    view! {
        <Page heading=t!("lists.heading") look="wide">
            {is_returning.then(saved_lists)}
            <WordsCard state />
            <PreviewCard state made />
            <UsesCard state />
            {(!is_returning).then(saved_lists)}
        </Page>
    }
}
