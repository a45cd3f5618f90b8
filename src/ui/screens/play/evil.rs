//! Evil mode, against the solver in its worker.

use std::rc::Rc;

use crate::game::{Effect, Outcome};
use crate::play::actions::Event;
use crate::play::mode::Dodge;
use crate::play::modes::evil::Evil;
use crate::ui::board::Options;
use crate::ui::screens::prelude::*;
use crate::ui::state::coach;

/// With this few words left, the opponent has all but nowhere to go.
const FEW_WORDS: usize = 3;

#[component]
pub fn EvilGame() -> impl IntoView {
    let game = GameState::open(Rc::new(Evil { solver: coach::worker() }));
    view! {
        <BoardView
            game
            options=Some(Options::Opponent)
            banner=move || view! { <Opponent game /> }
        />
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Expression {
    Smug,
    Laughing,
    Rattled,
    Beaten,
}

impl Expression {
    /// Its brows, eyes and mouth.
    fn lines(self) -> &'static str {
        match self {
            Self::Smug => "M14 22l7 3M34 22l-7 3M18 28v1M30 28v1M17 35q9 4 15-2",
            Self::Laughing => "M14 26q4-5 8 0M26 26q4-5 8 0M15 31h18c-1 11-17 11-18 0",
            Self::Rattled => "M14 23l7-2M34 23l-7-2M18 27v2M30 27v2M17 37q3-4 7-1t7-1",
            Self::Beaten => "M15 23l6 6M21 23l-6 6M27 23l6 6M33 23l-6 6M18 38q6-6 12 0",
        }
    }
}

/// How the opponent takes what has just happened, if it calls for anything new.
fn reaction(events: &[Event]) -> Option<(Expression, String)> {
    let was_found =
        events.iter().any(|it| matches!(it, Event::Played(turn) if turn.effect == Effect::Found));
    events.iter().rev().find_map(|event| match event {
        Event::Shown => Some((Expression::Smug, t!("evil.greeting"))),
        Event::Ended(Outcome::Won) => Some((Expression::Beaten, t!("evil.beaten"))),
        Event::Ended(_) => Some((Expression::Laughing, t!("evil.triumphant"))),
        Event::Dodged(Dodge { escaped, words_left }) => {
            let (face, remark) = match escaped {
                Some(word) => (Expression::Laughing, t!("evil.dodged", word = word)),
                None if was_found => (Expression::Rattled, t!("evil.conceded")),
                None if *words_left <= FEW_WORDS => (Expression::Rattled, t!("evil.plain-miss")),
                None => (Expression::Smug, t!("evil.plain-miss")),
            };
            Some((face, paragraph([remark, t!("evil.words-left", count = *words_left)])))
        }
        _ => None,
    })
}

#[component]
fn Opponent(game: GameState) -> impl IntoView {
    let latest = Memo::new(move |last: Option<&(Expression, String)>| {
        reaction(&game.events.get()).or(last.cloned()).unwrap_or((Expression::Smug, String::new()))
    });
    view! {
        <svg class="opponent" class:laughing=move || latest.read().0 == Expression::Laughing viewBox="0 0 48 48" aria-hidden="true">
            <path class="horns" d="M9 20Q4 12 7 3q3 7 11 9M39 20q5-8 2-17-3 7-11 9" />
            <path class="head" d="M25 11C14 10 7 18 7 28s8 17 17 17 17-7 17-17S33 10 21 11" />
            <path d=move || latest.read().0.lines() />
        </svg>
        <p class="taunt" data-testid="opponent">{move || latest.get().1}</p>
    }
}
