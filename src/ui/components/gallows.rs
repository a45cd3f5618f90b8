//! The picture, in any scene.

use leptos::either::Either;
use leptos::prelude::*;

use crate::game::Outcome;
use crate::scene::{Mark, Scene, Shape, Stage, VIEW_BOX};
use crate::ui::live::{Css, attribute, live};
use crate::ui::table::RoundSignal;
use crate::ui::text::scene as text;

pub fn outcome_id(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Playing => "playing",
        Outcome::Won => "won",
        Outcome::Lost => "lost",
    }
}

#[component]
pub fn Gallows(round: RoundSignal, scene: Scene) -> impl IntoView {
    // The last picture stays up while the next word is fetched, so that nothing flickers.
    let stage = Memo::new(move |last: Option<&Option<Stage>>| {
        round.read().as_ref().map(Stage::of).or(last.copied().flatten())
    });
    let shapes = move || stage.get().map(|it| scene.draw(it).into_iter().map(shape).collect_view());
    view! {
        <svg
            class="picture"
            role="img"
            viewBox=VIEW_BOX
            data-testid="gallows"
            data-scene=scene.id()
            data-outcome=attribute(move || stage.get().map(|it| outcome_id(it.outcome)))
            aria-label=attribute(move || stage.get().map(|it| text::description(scene, it)))
            aria-hidden=attribute(move || stage.get().is_none().then_some("true"))
        >
            {live(shapes)}
        </svg>
        <p class="remark">{live(move || stage.get().map(|it| text::remark(scene, it)))}</p>
    }
}

fn shape(Shape { mark, class, style }: Shape) -> impl IntoView {
    match mark {
        Mark::Path(path) => Either::Left(
            view! { <path d=path pathLength="100" class=class prop:style=Css(style) /> },
        ),
        Mark::Text(line) => {
            Either::Right(view! { <text class=class prop:style=Css(style)>{line}</text> })
        }
    }
}
