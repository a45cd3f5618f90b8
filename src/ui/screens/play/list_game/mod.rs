//! Going through a list, whether a saved one or one from a link, as Hangman or as spelling.

mod hand_in;
mod hangman;
mod results;
mod saving;
mod spelling;

use crate::lists::options::Activity;
use crate::play::word_list::WordList;
use crate::ui::lazy::{LazyDialog, LazyScreen, lazy};
use crate::ui::screens::prelude::*;
use crate::ui::state::place;

use hangman::HangmanOnList;

pub use results::MissedWords;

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

/// One pupil's time at a list. It is what the two activities have in common.
#[derive(Clone, Copy)]
struct Visit {
    list: StoredValue<WordList>,
    is_from_link: bool,
    /// The id of the activity that the pupil has switched to, if they have.
    chosen: RwSignal<String>,
    pupil_changed: Trigger,
    app: AppState,
}

impl Visit {
    fn activity(self) -> Activity {
        let makers = self.list.read_value().options.unwrap_or_default().activity;
        Activity::from_id(&self.chosen.read()).unwrap_or(makers)
    }
}

#[component]
fn ListScreen(list: WordList, is_from_link: bool) -> impl IntoView {
    let (list, chosen) = (StoredValue::new(list), place::remembered("activity"));
    let visit =
        Visit { list, is_from_link, chosen, pupil_changed: Trigger::new(), app: AppState::get() };
    move || {
        visit.pupil_changed.track();
        match visit.activity() {
            Activity::Hangman => view! { <HangmanOnList visit /> }.into_any(),
            Activity::Spelling => {
                let code = lazy!(spelling, spelling::SpellingPractice, visit: Visit);
                view! { <LazyScreen code /> }.into_any()
            }
        }
    }
}

#[component]
fn SwitchButton(visit: Visit) -> impl IntoView {
    let (other, label) = match visit.activity() {
        Activity::Hangman => (Activity::Spelling, t!("lists.switch-to-spelling")),
        Activity::Spelling => (Activity::Hangman, t!("lists.switch-to-hangman")),
    };
    view! { <Button label look="quiet switch" on_click=move || visit.chosen.set(other.id().into()) /> }
}

#[component]
fn SaveButton(visit: Visit) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let on_close = Callback::new(move |()| is_open.set(false));
    let saving = move || lazy!(further, saving::SavedDialog, visit: Visit, on_close: Callback<()>);
    visit.is_from_link.then(|| {
        view! {
            <Button label=t!("lists.save-list") look="quiet" on_click=move || is_open.set(true) />
            {move || is_open.get().then(|| view! { <LazyDialog code=saving() heading=t!("lists.heading") on_close /> })}
        }
    })
}
