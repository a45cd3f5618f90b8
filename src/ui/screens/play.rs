//! The game that the page opens on: words from the shipped packs.

use leptos::prelude::*;

use crate::records::record::Mode;
use crate::ui::components::board::Board;
use crate::ui::components::board_dialogs::Options;
use crate::ui::dealer;
use crate::ui::store::Store;
use crate::ui::table::{Seat, Table};
use crate::ui::text::board as text;

pub const GAME: &str = "solo";

#[component]
pub fn PackGame(seat: Seat) -> impl IntoView {
    let store = Store::get();
    let table = Table::open(seat, GAME);
    table.deal_with(move || {
        table.scope.spawn_at_once(async move {
            let choice = untrack(|| store.preferences());
            let Some((pack, entry)) = dealer::draw(store, &choice).await else {
                return table.fail(text::WORDS_FAILED);
            };
            table.start(table.seat().deal(Mode::Solo, pack.title, &entry, choice.rules));
            dealer::stock_up(&choice).await;
        });
    });
    view! { <Board table options=Some(Options::RulesAndPacks) /> }
}
