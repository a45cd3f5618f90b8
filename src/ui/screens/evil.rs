//! Evil mode: the solver sits across the table and dodges each guess.

use std::hint::black_box;

use leptos::prelude::*;
use rand::RngExt;

use crate::browser::random::rng;
use crate::browser::solver;
use crate::game::{Guess, Language, Rules, Secret};
use crate::records::record::{Mode, Record};
use crate::solver::evil::{DEFAULT_LENGTHS, LENGTHS};
use crate::ui::components::board::Board;
use crate::ui::components::board_dialogs::Options;
use crate::ui::lazy;
use crate::ui::store::Store;
use crate::ui::table::{Seat, Table};
use crate::ui::text::announce::{self, Announcement};
use crate::ui::text::coach as text;
use crate::words::list::Entry;
use crate::worker::{Answer, Request};

async fn ask_for_secret(request: Request) -> Option<Secret> {
    match solver::ask(&request).await? {
        Answer::Secret(word) => Secret::new(&word, Language::English).ok(),
        Answer::Review(_) => None,
    }
}

async fn dodge(record: &Record, guess: Guess) -> Option<Secret> {
    let (round, seed) = (record.encode(), rng().random());
    let request = match guess {
        Guess::Letter(letter) => Request::DodgeLetter { round, letter, seed },
        Guess::Word(word) => Request::DodgeWord { round, word, seed },
    };
    ask_for_secret(request).await
}

fn deal(table: Table, secret: Secret, rules: Rules) -> Record {
    table.seat().deal(Mode::Evil, "", &Entry { secret, clue: String::new() }, rules)
}

/// Plays a guess in a round that is neither shown nor saved. Browsers compile wasm as it first
/// runs, here and in the worker, and the player's first guess would otherwise wait for that.
async fn rehearse(table: Table) -> Option<Announcement> {
    let mut record =
        deal(table, Secret::new("practice", Language::English).ok()?, Rules::default());
    let guess = Guess::Letter('E');
    let played = record.round.interpret(&guess).ok()?;
    record.round = record.round.with_secret(dodge(&record, guess).await?)?;
    record.round.play(played)?;
    Some(announce::last_turn(&record))
}

#[component]
pub fn EvilGame() -> impl IntoView {
    let store = Store::get();
    let table = Table::open(Seat::of_current_player(), "evil");
    table.play_against(Callback::new(move |guess: Guess| {
        let Some(record) = table.record_untracked() else { return };
        table.scope.spawn(async move {
            match dodge(&record, guess.clone()).await {
                Some(secret) => table.answer_with(&record.id, secret, &guess),
                None => table.fail(text::OPPONENT_FAILED),
            }
        });
    }));

    // The player is waiting for the dictionary anyway, and the first guess is spared this work.
    table.scope.spawn(async move { drop(black_box(rehearse(table).await)) });
    lazy::preload_popups(table.scope);

    // With a round to resume, asking for an opening only proves that the opponent is there.
    let wake_opponent = move || {
        let preferences = untrack(|| store.preferences());
        let length = preferences.evil_length.filter(|length| LENGTHS.contains(length));
        let length = length.unwrap_or_else(|| rng().random_range(DEFAULT_LENGTHS));
        table.scope.spawn(async move {
            match ask_for_secret(Request::Opening { length, seed: rng().random() }).await {
                None => table.fail(text::OPPONENT_FAILED),
                Some(_) if table.record_untracked().is_some() => {}
                Some(secret) => table.start(deal(table, secret, preferences.evil_rules)),
            }
        });
    };
    if table.record_untracked().is_some() {
        wake_opponent();
    }
    table.deal_with(wake_opponent);

    view! {
        <Board
            table
            heading=text::EVIL_HEADING
            defers_picture=true
            caption=Callback::new(|()| text::EVIL_CAPTION.to_owned())
            options=Some(Options::Evil)
        />
    }
}
