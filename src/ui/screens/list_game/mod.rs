//! Going through a list, whether a saved one or one from a link, as Hangman or as spelling.

mod hand_in;
mod hangman;
mod spelling;

use leptos::prelude::*;

use crate::play::word_list::WordList;
use crate::records::list_options::Activity;
use crate::ui::state::app::AppState;
use crate::ui::state::place;
use crate::ui::text::refusals;
use crate::ui::widgets::controls::{Button, Feedback, FeedbackLine};
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::notice::Notice;
use crate::ui::widgets::reactive::afresh;

use hangman::HangmanOnList;
pub use hangman::MissedWords;
use spelling::SpellingPractice;

#[component]
pub fn SavedListGame(id: String) -> impl IntoView {
    match AppState::get().list_to_play(&id) {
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

    fn next_pupil(self) {
        self.app.next_pupil(&self.list.read_value());
        self.chosen.set(String::new());
        self.pupil_changed.notify();
    }
}

#[component]
fn ListScreen(list: WordList, is_from_link: bool) -> impl IntoView {
    let (list, chosen) = (StoredValue::new(list), place::remembered("activity"));
    let (pupil_changed, app) = (Trigger::new(), AppState::get());
    let visit = Visit { list, is_from_link, chosen, pupil_changed, app };
    afresh(move || {
        pupil_changed.track();
        match visit.activity() {
            Activity::Hangman => view! { <HangmanOnList visit /> }.into_any(),
            Activity::Spelling => view! { <SpellingPractice visit /> }.into_any(),
        }
    })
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
    let (feedback, is_open) = (Feedback::new(), RwSignal::new(false));
    let save = move || {
        match visit.app.save_shared_list(&visit.list.read_value()) {
            Ok(true) => feedback.confirm_kept(visit.app, t!("lists.adopted")),
            Ok(false) => feedback.confirm_kept(visit.app, t!("lists.already-adopted")),
            Err(_) => feedback.refuse(t!("lists.no-room-to-adopt")),
        }
        is_open.set(true);
    };
    visit.is_from_link.then(|| {
        view! {
            <Button label=t!("lists.save-list") look="quiet" on_click=save />
            <Show when=move || is_open.get()>
                <Dialog heading=t!("lists.heading") on_close=move || is_open.set(false)>
                    <FeedbackLine feedback />
                </Dialog>
            </Show>
        }
    })
}
