//! How a challenge went, beside its sender's round.

use std::cmp::Ordering;

use crate::game::Round;
use crate::links::challenge::Challenge;
use crate::play::modes::challenge::Origin;
use crate::records::statistics::count::Finish;
use crate::ui::screens::prelude::*;
use crate::ui::text::count;
use crate::ui::widgets::guesses::Comparison;

#[component]
pub fn ChallengeOutcome(game: GameState, challenge: Challenge, origin: Origin) -> impl IntoView {
    let own = game.record()?.round;
    let line = match (origin, challenge.played.clone()) {
        (Origin::Friend, Some(theirs)) => return Some(by_count(own, theirs, challenge.sender)),
        (Origin::Friend, None) => by_score(own.score(), &challenge)?,
        _ if game.is_kept() => t!("challenge.own-played"),
        _ => t!("challenge.own-set"),
    };
    Some(view! { <p>{line}</p> }.into_any())
}

fn by_count(own: Round, theirs: Round, sender: String) -> AnyView {
    let sender = if sender.is_empty() { t!("two-player.friend") } else { sender };
    view! {
        <p><b>{count::taken(Finish::of(&own).cmp(&Finish::of(&theirs)), &sender)}</b></p>
        <Comparison rounds=[(t!("count.you"), own), (sender, theirs)] />
    }
    .into_any()
}

/// For a link that has a score but not the guesses.
fn by_score(own_score: i32, challenge: &Challenge) -> Option<String> {
    let score = challenge.score_to_beat?;
    Some(match (own_score.cmp(&score), challenge.sender.as_str()) {
        (Ordering::Greater, "") => t!("challenge.won-friend", score = score),
        (Ordering::Equal, "") => t!("challenge.tied-friend", score = score),
        (Ordering::Less, "") => t!("challenge.lost-friend", score = score),
        (Ordering::Greater, sender) => t!("challenge.won", score = score, sender = sender),
        (Ordering::Equal, sender) => t!("challenge.tied", score = score, sender = sender),
        (Ordering::Less, sender) => t!("challenge.lost", score = score, sender = sender),
    })
}
