//! A word that a friend sent as a link.

use leptos::prelude::*;

use crate::browser::storage::Local;
use crate::records::ids;
use crate::records::link::Challenge;
use crate::records::players::Roster;
use crate::records::record::{Mode, Record};
use crate::records::rounds::{once_id, played_once};
use crate::ui::components::board::Board;
use crate::ui::table::{Seat, Table};
use crate::ui::text::{refusals, share as text};

use super::notice::Notice;

#[component]
pub fn ChallengeGame(payload: String) -> impl IntoView {
    let Challenge { entry, rules, sender, score_to_beat } = match Challenge::decode(&payload) {
        Ok(challenge) => challenge,
        Err(error) => {
            return view! { <Notice heading=refusals::BAD_LINK reason=refusals::link(error) /> }
                .into_any();
        }
    };
    let caption = text::challenge_caption(&sender, score_to_beat);
    let tag = format!("c{}", ids::of_text(&payload));
    let table = Table::open(Seat::of_current_player(), &tag);
    let source = sender.clone();
    table.deal_with(move || {
        let played = played_once(&Local, &Roster::load(&Local).current_ids(&Local), &tag);
        table.show(played.unwrap_or_else(|| {
            let record = table.seat().deal(Mode::Challenge, &source, &entry, rules);
            Record { id: once_id(&record.player, &tag), ..record }
        }));
    });
    let postscript = move || {
        let score = table.record_untracked()?.round.score();
        Some(view! { <p>{text::comparison(score, score_to_beat?, &sender)}</p> })
    };
    view! {
        <Board table heading=text::CHALLENGE_HEADING caption=Callback::new(move |()| caption.clone()) postscript />
    }
    .into_any()
}
