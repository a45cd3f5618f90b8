//! Playing through a list, whether a saved one or one from a link.

use std::rc::Rc;

use leptos::prelude::*;

use crate::play::actions::Phase;
use crate::play::list::ListGame;
use crate::play::word_list::{Again, WordList};
use crate::ui::board::{Board, Options};
use crate::ui::state::app::AppState;
use crate::ui::state::list_game::{ListResults, ListState};
use crate::ui::text::{labels, paragraph, refusals};
use crate::ui::widgets::controls::{Button, Feedback, FeedbackLine};
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::finale::Finale;
use crate::ui::widgets::notice::Notice;
use crate::ui::widgets::page::Card;
use crate::ui::widgets::reactive::afresh;
use crate::words::list::Entry;

#[component]
pub fn SavedListGame(id: String) -> impl IntoView {
    match AppState::get().list_to_play(&id) {
        Some(list) => {
            view! { <ListBoard list=ListState::open(Rc::new(ListGame(list))) /> }.into_any()
        }
        None => view! { <MissingList /> }.into_any(),
    }
}

#[component]
pub fn SharedListGame(payload: String) -> impl IntoView {
    match WordList::from_link(&payload) {
        Ok(shared) => {
            let list = ListState::open(Rc::new(ListGame(shared.clone())));
            view! { <ListBoard list corner=move || view! { <SaveButton list=shared.clone() /> } /> }
                .into_any()
        }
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
fn SaveButton(list: WordList) -> impl IntoView {
    let (app, feedback, is_open) = (AppState::get(), Feedback::new(), RwSignal::new(false));
    let save = move || {
        match app.save_shared_list(&list) {
            Ok(true) => feedback.confirm(t!("lists.adopted")),
            Ok(false) => feedback.confirm(t!("lists.already-adopted")),
            Err(_) => feedback.refuse(t!("lists.no-room-to-adopt")),
        }
        is_open.set(true);
    };
    view! {
        <Button label=t!("lists.save-list") look="quiet" on_click=save />
        <Show when=move || is_open.get()>
            <Dialog heading=t!("lists.heading") on_close=move || is_open.set(false)>
                <FeedbackLine feedback />
            </Dialog>
        </Show>
    }
}

/// The board for as long as there are words, and then the results.
#[component]
pub fn ListBoard(list: ListState, #[prop(optional, into)] corner: ViewFn) -> impl IntoView {
    let (game, position) = (list.game, list.position());
    let caption = move || match position.get() {
        Some((place, total)) => t!("lists.position", place = place, total = total),
        None => String::new(),
    };
    let next_label = move || match position.get() {
        Some((place, total)) if place == total => t!("lists.see-results"),
        _ => t!("board.next-word"),
    };
    let scene = list.options().map(|options| options.scene);
    let options = list.options().is_none().then_some(Options::Rules);
    let is_used_up = Memo::new(move |_| game.phase() == Phase::UsedUp);
    afresh(move || {
        match is_used_up.get() {
        true => view! { <Results list /> }.into_any(),
        false => view! {
            <Board game heading=labels::list(&list.name()) scene caption options corner=corner.clone() next_label />
        }
        .into_any(),
    }
    })
}

#[component]
fn Results(list: ListState) -> impl IntoView {
    let ListResults { found, total, missed } = list.results();
    let cheer = if missed.is_empty() { t!("lists.none-missed") } else { String::new() };
    let word = |Entry { secret, clue }| {
        view! { <dt lang=secret.language().code() translate="no">{secret.text().to_owned()}</dt><dd>{clue}</dd> }
    };
    let is_triumph = missed.is_empty();
    let actions = move || {
        let retry = || view! { <Button label=t!("lists.retry-missed") look="primary" on_click=move || list.play_again(Again::Missed) /> };
        let look = if is_triumph { "primary" } else { "" };
        view! {
            {(!is_triumph).then(retry)}
            <Button label=t!("lists.start-over") look on_click=move || list.play_again(Again::All) />
        }
    };
    let missed_card = (!is_triumph).then(|| {
        view! {
            <Card heading=t!("lists.missed-words")>
                <dl class="definitions">{missed.into_iter().map(word).collect_view()}</dl>
            </Card>
        }
    });
    let lead = paragraph([t!("lists.found", count = total, found = found), cheer]);
    view! { <Finale heading=labels::list(&list.name()) figure=found lead is_triumph actions>{missed_card}</Finale> }
}
