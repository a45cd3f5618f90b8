//! A word that a friend sent as a link.

use std::cmp::Ordering;
use std::rc::Rc;

use crate::links::challenge::Challenge;
use crate::play::modes::challenge::{Origin, ReceivedChallenge};
use crate::ui::screens::prelude::*;

#[component]
pub fn ChallengeScreen(payload: String) -> impl IntoView {
    match Challenge::decode(&payload) {
        Ok(challenge) => view! { <ChallengeGame challenge /> }.into_any(),
        Err(error) => {
            view! { <Notice heading=t!("refusal.link") reason=refusals::link(error) /> }.into_any()
        }
    }
}

#[component]
fn ChallengeGame(challenge: Challenge) -> impl IntoView {
    let received = AppState::get().read(|device| ReceivedChallenge::new(device, challenge.clone()));
    let origin = received.origin();
    let game = GameState::open(Rc::new(received));
    // Whoever set the word has no round to finish before hearing how it went.
    let news = (origin == Origin::ReplyToOwnWord).then(|| reply(&challenge));
    let banner = move || news.clone().map(|news| view! { <p><b>{news}</b></p> });
    let postscript = move || {
        let line = match origin {
            Origin::Friend => comparison(game.record()?.round.score(), &challenge)?,
            _ if game.is_kept() => t!("challenge.own-played"),
            _ => t!("challenge.own-set"),
        };
        Some(view! { <p>{line}</p> })
    };
    view! { <BoardView game banner postscript /> }
}

fn reply(challenge: &Challenge) -> String {
    match (challenge.sender.as_str(), challenge.score_to_beat) {
        (_, None) => t!("challenge.reply"),
        ("", Some(score)) => t!("challenge.reply-friend", score = score),
        (sender, Some(score)) => t!("challenge.reply-from", score = score, sender = sender),
    }
}

fn comparison(own_score: i32, challenge: &Challenge) -> Option<String> {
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
