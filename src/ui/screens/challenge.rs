//! A word that a friend sent as a link.

use std::cmp::Ordering;
use std::rc::Rc;

use leptos::prelude::*;

use crate::links::challenge::Challenge;
use crate::ui::board::Board;
use crate::ui::state::app::AppState;
use crate::ui::state::game::GameState;
use crate::ui::text::refusals;
use crate::ui::widgets::notice::Notice;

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
    let received = AppState::get().receive_challenge(challenge.clone());
    let is_own = received.is_own();
    let game = GameState::open(Rc::new(received));
    let caption = if is_own { t!("challenge.own") } else { caption(&challenge) };
    let scene = challenge.scene;
    let postscript = move || {
        let line = match (is_own, game.is_kept()) {
            (true, true) => t!("challenge.own-played"),
            (true, false) => t!("challenge.own-set"),
            (false, _) => comparison(game.record()?.round.score(), &challenge)?,
        };
        Some(view! { <p>{line}</p> })
    };
    view! { <Board game heading=t!("mode.challenge") scene caption postscript /> }
}

fn caption(challenge: &Challenge) -> String {
    match (challenge.sender.as_str(), challenge.score_to_beat) {
        ("", None) => t!("challenge.from-friend"),
        ("", Some(score)) => t!("challenge.beat-friend", score = score),
        (sender, None) => t!("challenge.from", sender = sender),
        (sender, Some(score)) => t!("challenge.beat", score = score, sender = sender),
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
