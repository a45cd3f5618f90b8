//! A list as Hangman: the board for as long as there are words, and then the results.

use std::rc::Rc;

use leptos::prelude::*;

use crate::play::actions::Phase;
use crate::play::list::ListGame;
use crate::play::word_list::Again;
use crate::ui::board::{Board, Options};
use crate::ui::state::list_game::{ListResults, ListState};
use crate::ui::text::{labels, paragraph};
use crate::ui::widgets::controls::{Actions, Button};
use crate::ui::widgets::finale::Finale;
use crate::ui::widgets::page::Card;
use crate::ui::widgets::reactive::afresh;
use crate::words::list::Entry;

use super::hand_in::{AgainButton, HandIn, NextPupilButton};
use super::{SaveButton, SwitchButton, Visit};

#[component]
pub(super) fn HangmanOnList(visit: Visit) -> impl IntoView {
    let list = ListState::open(Rc::new(ListGame(visit.list.get_value())));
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
    let corner = move || view! { <SaveButton visit /> };
    // A shared tablet may have been left part way through.
    let is_under_way =
        move || visit.is_from_link && position.get().is_some_and(|(place, _)| place > 1);
    let banner = move || {
        view! {
            <SwitchButton visit />
            <Show when=is_under_way><NextPupilButton visit look="quiet switch" /></Show>
        }
    };
    let is_used_up = Memo::new(move |_| game.phase() == Phase::UsedUp);
    afresh(move || match is_used_up.get() {
        true => view! { <Results list visit /> }.into_any(),
        false => {
            let heading = labels::list(&list.name());
            view! { <Board game heading scene caption options corner banner next_label /> }
                .into_any()
        }
    })
}

#[component]
fn Results(list: ListState, visit: Visit) -> impl IntoView {
    let ListResults { found, total, missed } = list.results();
    let is_triumph = missed.is_empty();
    let cheer = if is_triumph { t!("lists.none-missed") } else { String::new() };
    let lead = paragraph([t!("lists.found", count = total, found = found), cheer]);
    let work = visit.app.hangman_result(&visit.list.read_value());
    let actions = move || {
        let retry = || view! { <Button label=t!("lists.retry-missed") on_click=move || list.play_again(Again::Missed) /> };
        view! {
            <HandIn visit work=work.clone() />
            {(!is_triumph).then(retry)}
            <AgainButton visit label=t!("lists.start-over") on_restart=move || list.play_again(Again::All) />
        }
    };
    view! {
        <Finale heading=labels::list(&list.name()) figure=found lead is_triumph actions>
            <MissedWords missed />
            <Actions><SwitchButton visit /></Actions>
        </Finale>
    }
}

#[component]
pub fn MissedWords(missed: Vec<Entry>) -> impl IntoView {
    let word = |Entry { secret, clue }| {
        view! { <dt lang=secret.language().code() translate="no">{secret.text().to_owned()}</dt><dd>{clue}</dd> }
    };
    (!missed.is_empty()).then(|| {
        view! {
            <Card heading=t!("lists.missed-words")>
                <dl class="definitions">{missed.into_iter().map(word).collect_view()}</dl>
            </Card>
        }
    })
}
