//! Making, editing and sharing word lists.

mod cautions;
mod editor;
mod options;
mod preview;
mod reading;
mod ready_made;
mod rows;
mod saved;
mod uses;
mod word_file;

use crate::records::lists::SavedList;
use crate::school::list_editor::Editor;
use crate::ui::screens::play::list_game::MissingList;
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::Draft;

use editor::WordsCard;
use preview::ListPreview;
use saved::SavedLists;
use uses::UsesCard;

#[component]
pub fn NewList() -> impl IntoView {
    view! { <Lists editor=Editor::ForNewLists /> }
}

#[component]
pub fn EditList(id: String) -> impl IntoView {
    match AppState::get().load(|storage| SavedList::load(storage, &id)) {
        None => view! { <MissingList /> }.into_any(),
        Some(_) => view! { <Lists editor=Editor::For(id) /> }.into_any(),
    }
}

#[component]
fn Lists(editor: Editor) -> impl IntoView {
    let app = AppState::get();
    let lists = Memo::new(move |_| app.saved_lists());
    // Someone who has lists has most likely come to play one. Saving a first must not shift the page.
    let is_returning = editor == Editor::ForNewLists && !lists.read().is_empty();
    let draft = Draft::open(editor);
    let saved_lists = move || view! { <SavedLists lists /> };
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
