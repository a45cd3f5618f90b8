//! A list as Hangman: the board for as long as there are words, and then the results.

use std::rc::Rc;

use crate::play::actions::Phase;
use crate::play::modes::list::ListGame;
use crate::ui::board::Options;
use crate::ui::lazy::{LazyScreen, lazy};
use crate::ui::screens::prelude::*;
use crate::ui::state::list_game::ListState;

use super::ending;
use super::owner::{OwnerBar, SaveButton, SwitchButton};
use super::visit::Visit;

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
    let banner = move || view! { <OwnerBar visit /> <SwitchButton visit /> };
    let results = move || {
        let code = lazy!(nearby, ending::GuessedResults, list: ListState, visit: Visit);
        view! { <LazyScreen code /> }
    };
    view! {
        <Show when=move || game.state.read().phase != Phase::UsedUp fallback=results>
            <BoardView game caption options corner banner next_label />
        </Show>
    }
}
