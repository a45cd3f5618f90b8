//! Playing lost words again.

use std::rc::Rc;

use crate::play::actions::Phase;
use crate::play::modes::second_chance::SecondChance;
use crate::ui::screens::prelude::*;

#[component]
pub fn SecondChanceGame() -> impl IntoView {
    let game = GameState::open(Rc::new(SecondChance));
    let none_left = || {
        view! {
            <Page heading=labels::mode(Mode::SecondChance)>
                <p class="lead">{t!("better.none-lost")}</p>
                <Actions><LinkButton label=t!("app.play-a-game") to=Route::Play look="primary" /></Actions>
            </Page>
        }
    };
    view! {
        <Show when=move || game.state.read().phase != Phase::UsedUp fallback=none_left>
            <BoardView game next_label=|| t!("board.next-word") />
        </Show>
    }
}
