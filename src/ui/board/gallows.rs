//! The picture, in any scene.

use leptos::prelude::*;

use crate::game::Outcome;
use crate::scene::{Mark, Scene, Shape, Stage, VIEW_BOX};
use crate::ui::state::game::RoundSignal;
use crate::ui::text::scene as text;
use crate::ui::widgets::reactive::{boxed, boxed_attribute};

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
            data-outcome=boxed_attribute(move || stage.get().map(|it| outcome_id(it.outcome)))
            aria-label=boxed_attribute(move || stage.get().map(|it| text::description(scene, it)))
            aria-hidden=boxed_attribute(move || stage.get().is_none().then_some("true"))
        >
            {boxed(shapes)}
        </svg>
        <p class="remark">{boxed(move || stage.get().map(|it| text::remark(scene, it)))}</p>
    }
}

fn render(shapes: Vec<Shape>) -> Vec<AnyView> {
    let render_one = |shape: Shape| {
        let (class, transform, dash_offset) = (shape.class, shape.transform(), shape.dash_offset());
        let drawn = shape.drawn.map(|percent| percent.to_string());
        match shape.mark {
            Mark::Path(path) => view! {
                <path d=path pathLength="100" class=class data-drawn=drawn style:transform=transform style:stroke-dashoffset=dash_offset />
            }
            .into_any(),
            Mark::Text(line) => view! { <text style:transform=transform>{line}</text> }.into_any(),
            Mark::Group(shapes) => view! {
                <g class=class data-drawn=drawn style:transform=transform style:stroke-dashoffset=dash_offset>{render(shapes)}</g>
            }
            .into_any(),
        }
    };
    shapes.into_iter().map(render_one).collect()
}
