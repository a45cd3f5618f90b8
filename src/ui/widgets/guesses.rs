//! A finished round's guesses, alone or beside another player's.

use leptos::prelude::*;

use crate::game::{self, Move, Round, Turn};
use crate::records::statistics::count::Finish;
use crate::text::labels;
use crate::ui::text::count;

pub fn guesses(round: &Round) -> impl IntoView + use<> {
    view! { <ol class="turns">{round.turns().iter().zip(0..).map(guess).collect_view()}</ol> }
}

fn guess((Turn { played, effect }, place): (&Turn, usize)) -> impl IntoView + use<> {
    let shown = match played {
        Move::Letter(key) => key.to_string(),
        Move::Word(word) => word.clone(),
        Move::Slip(_) => t!("history.slip"),
        Move::Clue => t!("history.clue"),
        Move::GiveUp => t!("history.gave-up"),
    };
    let (class, spoken) = match effect {
        game::Effect::Found => ("badge found", labels::tried(&shown, true)),
        game::Effect::Missed | game::Effect::Fatal => {
            ("badge missed", labels::tried(&shown, false))
        }
        game::Effect::Warned | game::Effect::Free => ("badge", shown.clone()),
    };
    view! {
        <li class=class style=("--place", place.to_string())>
            <span role="img" aria-label=spoken translate="no">{shown}</span>
        </li>
    }
}

/// Two rounds on one word, each with its player's name and its count.
#[component]
pub fn Comparison(rounds: [(String, Round); 2]) -> impl IntoView {
    let finishes = rounds.each_ref().map(|(_, round)| Finish::of(round));
    let row = |(name, round): (String, Round)| {
        let finish = Finish::of(&round);
        view! {
            <tr class:best=finishes.iter().any(|&other| finish < other)>
                <th scope="row" dir="auto" translate="no">{name}</th>
                <td>{guesses(&round)}</td>
                <td class="count">{count::figure(finish)}</td>
            </tr>
        }
    };
    view! {
        <table class="comparison" data-testid="comparison">
            <thead><tr><td></td><th scope="col">{t!("count.guesses")}</th><th scope="col">{t!("count.name")}</th></tr></thead>
            <tbody>{rounds.map(row)}</tbody>
        </table>
    }
}
