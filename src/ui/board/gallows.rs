//! The picture, in any scene.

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
    // The last picture stays up while there is no round to draw, so that nothing flickers.
    let stage = Memo::new(move |last: Option<&Option<Stage>>| {
        round.read().as_ref().map(Stage::of).or(last.copied().flatten())
    });
    let shapes = move || stage.get().map(|it| render(scene.draw(it)));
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

fn render(shapes: Vec<Shape>) -> Vec<AnyView> {
    let render_one = |shape: Shape| {
        let (class, style) = (shape.class, Css(shape.style()));
        let drawn = shape.drawn.map(|percent| percent.to_string());
        match shape.mark {
            Mark::Path(path) => {
                view! { <path d=path pathLength="100" class=class data-drawn=drawn prop:style=style /> }
                    .into_any()
            }
            Mark::Text(line) => view! { <text prop:style=style>{line}</text> }.into_any(),
            Mark::Group(shapes) => {
                view! { <g class=class data-drawn=drawn prop:style=style>{render(shapes)}</g> }
                    .into_any()
            }
        }
    };
    shapes.into_iter().map(render_one).collect()
}
