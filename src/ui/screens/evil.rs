//! Evil mode: the solver sits across the table and dodges each guess.

use leptos::prelude::*;
use rand::RngExt;

use crate::browser::random::rng;
use crate::game::Guess;
use crate::records::record::Mode;
use crate::solver::evil::{DEFAULT_LENGTHS, LENGTHS};
use crate::ui::components::board::Board;
use crate::ui::components::board_dialogs::Options;
use crate::ui::lazy;
use crate::ui::opponent::Opponent;
use crate::ui::store::Store;
use crate::ui::table::{Seat, Table};
use crate::ui::text::coach as text;
use crate::words::list::Entry;

#[component]
pub fn EvilGame() -> impl IntoView {
    let (store, opponent) = (Store::get(), Opponent::default());
    let table = Table::open(Seat::of_current_player(), "evil");
    table.play_against(Callback::new(move |guess: Guess| {
        let Some(record) = table.record_untracked() else { return };
        table.scope.spawn(async move {
            match opponent.dodge(&record, guess.clone()).await {
                Some(secret) => table.answer_with(&record.id, secret, &guess),
                None => table.fail(text::OPPONENT_FAILED),
            }
        });
    }));
    Effect::new(move || {
        table.round.track();
        table.scope.spawn_later(async move {
            if let Some(record) = table.record_untracked() {
                opponent.think_ahead(&record).await;
            }
        });
    });

    // With a round to resume, asking for an opening only proves that the opponent is there.
    let wake_opponent = move || {
        let preferences = untrack(|| store.preferences());
        let length = preferences.evil_length.filter(|length| LENGTHS.contains(length));
        let length = length.unwrap_or_else(|| rng().random_range(DEFAULT_LENGTHS));
        table.scope.spawn(async move {
            let Some(secret) = opponent.opening(length).await else {
                return table.fail(text::OPPONENT_FAILED);
            };
            if table.record_untracked().is_some() {
                return;
            }
            let entry = Entry { secret, clue: String::new() };
            let record = table.seat().deal(Mode::Evil, "", &entry, preferences.evil_rules);
            // The first guess has the most words to search, so the board waits for its answers.
            opponent.think_ahead(&record).await;
            if table.record_untracked().is_none() {
                table.start(record);
            }
        });
    };
    if table.record_untracked().is_some() {
        wake_opponent();
    }
    table.deal_with(wake_opponent);
    // The player is waiting for the dictionary anyway, and the first guess is spared the work.
    lazy::preload_popups(table.scope);

    view! {
        <Board
            table
            heading=text::EVIL_HEADING
            divides_guesses=true
            caption=Callback::new(|()| text::EVIL_CAPTION.to_owned())
            options=Some(Options::Evil)
        />
    }
}
