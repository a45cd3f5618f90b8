//! The line under the word, which is also the board's live region.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser::intl;
use crate::play::actions::Phase;
use crate::play::board::announcement::Announcement;
use crate::ui::state::game::GameState;

/// A shorter wait is not worth a message.
const SLOW: Duration = Duration::from_secs(1);

#[component]
pub fn Message(game: GameState) -> impl IntoView {
    let is_waiting = Memo::new(move |_| game.state.read().phase == Phase::Waiting);
    let is_slow = RwSignal::new(false);
    Effect::new(move || {
        is_slow.set(false);
        if is_waiting.get()
            && let Ok(timer) = set_timeout_with_handle(move || is_slow.set(true), SLOW)
        {
            on_cleanup(move || timer.clear());
        }
    });
    let message = Memo::new(move |_| match is_waiting.get() && is_slow.get() {
        true => Announcement { shown: t!("board.waiting"), spoken: String::new() },
        false => game.board.read().message.clone(),
    });
    // These replace their text. Centred text that was patched would count as a layout shift.
    view! {
        <p class="message" lang=intl::language() role="status" data-testid="message">
            <span prop:textContent=move || message.get().shown />
            <span class="visually-hidden" prop:textContent=move || format!(" {}", message.get().spoken) />
        </p>
    }
}
