//! The pictures, as lists of SVG shapes. `style/gallows.css` inks and moves them.
//!
//! A scene always has the same number of shapes, with the same kind of mark at each index. The
//! page therefore keeps its nodes, and CSS transitions carry one stage into the next.

mod ascii;
mod balloons;
mod figure;
mod gallows;
mod landscape;
mod shape;
mod stage;

pub use balloons::balloons_left;
pub use gallows::Strokes;
pub use shape::{Mark, Shape};
pub use stage::{Mood, Stage};

pub const VIEW_BOX: &str = "0 0 320 240";

named! {
    #[derive(Default)]
    pub enum Scene {
        #[default]
        Gallows = "gallows",
        Balloons = "balloons",
        Ascii = "ascii",
    }
}

impl Scene {
    /// The shapes of the picture, from back to front.
    pub fn draw(self, stage: Stage) -> Vec<Shape> {
        let mut shapes = Vec::new();
        match self {
            Self::Gallows => gallows::draw(stage, &mut shapes),
            Self::Balloons => balloons::draw(stage, &mut shapes),
            Self::Ascii => ascii::draw(stage, &mut shapes),
        }
        shapes
    }
}
