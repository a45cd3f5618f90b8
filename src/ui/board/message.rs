//! The line under the word, which is also the board's live region.

use leptos::prelude::*;

use crate::browser::intl;
use crate::play::actions::Phase;
use crate::records::record::Record;
use crate::ui::state::game::GameState;
use crate::ui::text::announce::Announcement;
use crate::ui::widgets::reactive::{afresh, is_slow};

#[component]
pub fn Message(
    game: GameState,
    /// Whether something other than the game is keeping the player waiting.
    is_held_up: RwSignal<bool>,
) -> impl IntoView {
    let latest = Memo::new(move |last: Option<&Announcement>| {
        let (events, last) = (game.events(), last.cloned().unwrap_or_default());
        let new =
            untrack(|| Announcement::of(&events, &Record { clue: game.clue(), ..game.record()? }));
        new.map(|new| new.distinct_from(&last)).unwrap_or(last)
    });
    let is_slow = is_slow(Memo::new(move |_| game.phase() == Phase::Waiting));
    let message = Memo::new(move |_| {
        let waiting = |shown| Announcement { shown, spoken: String::new() };
        match (latest.get(), game.phase()) {
            (_, Phase::Dealing) => waiting(t!("board.dealing")),
            _ if is_slow.get() || is_held_up.get() => waiting(t!("board.waiting")),
            (latest, _) => latest,
        }
    });
    // Centred text that was patched would count as a layout shift.
    let message = afresh(move || {
        let Announcement { shown, spoken } = message.get();
        view! { <span>{shown}</span> <span class="visually-hidden">" " {spoken}</span> }
    });
    view! { <p class="message" lang=intl::language() role="status" data-testid="message">{message}</p> }
}
