//! Evil mode: the solver sits across the table and dodges each guess.

use leptos::prelude::*;
use rand::RngExt;

use crate::browser::random::rng;
use crate::browser::solver;
use crate::game::{Guess, Language, Secret};
use crate::records::record::Mode;
use crate::solver::evil::{DEFAULT_LENGTHS, LENGTHS};
use crate::ui::components::board::Board;
use crate::ui::components::board_dialogs::Options;
use crate::ui::lazy;
use crate::ui::store::Store;
use crate::ui::table::{Seat, Table};
use crate::ui::text::coach as text;
use crate::words::list::Entry;
use crate::worker::{Answer, Request};

async fn ask_for_secret(request: Request) -> Option<Secret> {
    match solver::ask(&request).await? {
        Answer::Secret(word) => Secret::new(&word, Language::English).ok(),
        Answer::Review(_) => None,
    }
}

#[component]
pub fn EvilGame() -> impl IntoView {
    let store = Store::get();
    let table = Table::open(Seat::of_current_player(), "evil");
    table.play_against(Callback::new(move |guess: Guess| {
        let Some(record) = table.record_untracked() else { return };
        let (round, seed) = (record.encode(), rng().random());
        let request = match guess.clone() {
            Guess::Letter(letter) => Request::DodgeLetter { round, letter, seed },
            Guess::Word(word) => Request::DodgeWord { round, word, seed },
        };
        table.scope.spawn(async move {
            match ask_for_secret(request).await {
                Some(secret) => table.answer_with(&record.id, secret, &guess),
                None => table.fail(text::OPPONENT_FAILED),
            }
        });
    }));

    // With a round to resume, asking for an opening only proves that the opponent is there.
    let wake_opponent = move || {
        let preferences = untrack(|| store.preferences());
        let length = preferences.evil_length.filter(|length| LENGTHS.contains(length));
        let length = length.unwrap_or_else(|| rng().random_range(DEFAULT_LENGTHS));
        table.scope.spawn(async move {
            match ask_for_secret(Request::Opening { length, seed: rng().random() }).await {
                None => table.fail(text::OPPONENT_FAILED),
                Some(_) if table.record_untracked().is_some() => {}
                Some(secret) => {
                    let entry = Entry { secret, clue: String::new() };
                    table.start(table.seat().deal(Mode::Evil, "", &entry, preferences.evil_rules));
                }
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
            caption=Callback::new(|()| text::EVIL_CAPTION.to_owned())
            options=Some(Options::Evil)
        />
    }
}
