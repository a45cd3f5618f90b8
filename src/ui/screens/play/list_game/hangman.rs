//! A list as Hangman: the board for as long as there are words, and then the results.

use std::rc::Rc;

use crate::play::actions::Phase;
use crate::play::modes::list::ListGame;
use crate::ui::board::Options;
use crate::ui::lazy::{Lazy, LazyScreen, lazy};
use crate::ui::screens::prelude::*;
use crate::ui::state::list_game::ListState;

use super::{SaveButton, SwitchButton, Visit, hand_in, results};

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
    let options = list.options().is_none().then_some(Options::Rules);
    let corner = move || view! { <SaveButton visit /> };
    // A shared tablet may have been left part way through.
    let is_under_way =
        move || visit.is_from_link && position.get().is_some_and(|(place, _)| place > 1);
    let next_pupil = move || {
        let look = "quiet switch";
        lazy!(nearby, hand_in::NextPupilButton, visit: Visit, look: &'static str)
    };
    let banner = move || {
        view! {
            <SwitchButton visit />
            <Show when=is_under_way><Lazy code=next_pupil() /></Show>
        }
    };
    let results = move || {
        let code = lazy!(nearby, results::Results, list: ListState, visit: Visit);
        view! { <LazyScreen code /> }
    };
    view! {
        <Show when=move || game.state.read().phase != Phase::UsedUp fallback=results>
            <BoardView game caption options corner banner next_label />
        </Show>
    }
}
