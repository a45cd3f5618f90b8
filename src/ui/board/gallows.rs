//! The picture, in any scene.

use leptos::prelude::*;

use crate::play::board::Picture;
use crate::scene::{Mark, Shape, VIEW_BOX};

#[component]
pub fn Gallows(picture: Memo<Picture>) -> impl IntoView {
    view! {
        <svg
            class="picture"
            role="img"
            viewBox=VIEW_BOX
            data-testid="gallows"
            data-scene=move || picture.read().scene
            data-outcome=move || picture.read().outcome
            aria-label=move || picture.read().description.clone()
            aria-hidden=move || picture.read().description.is_none().then_some("true")
        >
            {move || draw(picture.get().shapes)}
        </svg>
        <p class="remark">{move || picture.read().remark.clone()}</p>
    }
}

fn draw(shapes: Vec<Shape>) -> Vec<AnyView> {
    let draw_one = |Shape { mark, class, drawn, transform, dash_offset }| {
        match mark {
        Mark::Path(path) => view! {
            <path d=path pathLength="100" class=class data-drawn=drawn style:transform=transform style:stroke-dashoffset=dash_offset />
        }
        .into_any(),
        Mark::Text(line) => view! { <text style:transform=transform>{line}</text> }.into_any(),
        Mark::Group(shapes) => view! {
            <g class=class data-drawn=drawn style:transform=transform style:stroke-dashoffset=dash_offset>{draw(shapes)}</g>
        }
        .into_any(),
    }
    };
    shapes.into_iter().map(draw_one).collect()
}
