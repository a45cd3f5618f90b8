//! The classic picture: a part for each miss, while the sun goes down.

use super::figure::{self, Parts, Pose};
use super::shape::{Spot, WHOLE};
use super::{Mood, Shape, Stage, landscape};

const PLAN: &str = "M72 216V34h128M72 80l46-46";
const PLANKS: &str = "M134 218v-9l62-1v10zM143 209l-1-8 60-2v9z";
const POST: &str = "M65 218q2-60 0-110t1-90l13-1q-1 60 0 106t1 95";
const POST_GRAIN: &str = "M71 88q2 14 0 30m2 14c-4 4-3 11 0 11s3-7 0-11m-2 22q2 12 1 24m3 8v18";
const FOOTING: &str = "M44 218l21-27v11l-12 16zM101 218l-22-27 1 11 12 16z";
const BEAM: &str = "M45 28q50 1 83-1t76 0l-2 6 2 6q-50-1-84 1t-71 0l-1-16";
const BEAM_GRAIN: &str = "M72 34h1M88 35q12-2 26-1m16 0 28-1M188 34h7";
const BRACE: &str = "M79 72q18-15 33-31h13Q101 64 79 85z";
const UPPER_ROPE: &str = "M169 41q-2-8 1-15 3-2 3 2v13q3 0 3-4V27q4-2 4 3l-1 10-4 4v12";
const LOWER_ROPE: &str = "M175 54v4c-6 0-6 4 0 4s6-4 0-4v4c-6 0-6 4 0 4s6-4 0-4v12";

const ROPE_END: Spot = Spot::new(175, 74);
const FREEDOM: Spot = Spot::new(246, 84).tilted(7);

/// How far the drawing has come: post, beam and brace, then the seven parts of the figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strokes(i32);

impl Strokes {
    const FRAME: i32 = 3 * WHOLE;
    const COMPLETE: i32 = 10 * WHOLE;

    pub fn of(stage: Stage) -> Self {
        Self(match stage.allowed {
            _ if stage.mood() == Mood::Delighted => Self::COMPLETE,
            10 => stage.between(0, Self::COMPLETE),
            // With fewer misses than parts, nothing need be left half drawn.
            ..7 => stage.between(Self::FRAME, Self::COMPLETE) / WHOLE * WHOLE,
            _ => stage.between(Self::FRAME, Self::COMPLETE),
        })
    }

    /// How many of the ten parts are finished.
    pub fn finished(self) -> usize {
        (self.0 / WHOLE) as usize
    }

    pub fn is_mid_stroke(self) -> bool {
        self.0 % WHOLE != 0
    }

    /// How many per cent of each part are drawn.
    fn parts(self) -> [i32; 10] {
        std::array::from_fn(|index| (self.0 - index as i32 * WHOLE).clamp(0, WHOLE))
    }
}

pub fn draw(stage: Stage, shapes: &mut Vec<Shape>) {
    let [post, beam, brace, upper_rope, lower_rope, head, neck, chest, left_leg, right_leg] =
        Strokes::of(stage).parts();
    let mood = stage.mood();
    let is_free = mood == Mood::Delighted;

    // With many misses allowed each adds only a little ink, so the sun keeps count as well.
    let sky = if is_free { Stage { misses: 0, ..stage } } else { stage };
    shapes.extend([
        landscape::sun(Spot::new(278, sky.between(32, 180)), mood != Mood::Sheepish),
        landscape::cloud(Spot::new(sky.between(250, 266), 44).sized(90)),
        landscape::cloud(Spot::new(sky.between(32, 24), 104).sized(64)),
        landscape::hills(),
        Shape::path(PLAN, "plan fades").shown(brace < WHOLE),
        Shape::path(PLANKS, "timber fades").shown(brace < WHOLE),
        Shape::path(BRACE, "timber brace").drawn(brace),
        Shape::path(POST, "timber post").drawn(post),
        Shape::path(FOOTING, "timber late").shown(post == WHOLE),
        Shape::path(POST_GRAIN, "grain late").shown(post == WHOLE),
        Shape::path(BEAM, "timber beam").drawn(beam),
        Shape::path(BEAM_GRAIN, "grain late").shown(beam == WHOLE),
        Shape::path(UPPER_ROPE, "rope").drawn(upper_rope),
        Shape::path(LOWER_ROPE, "rope").drawn(lower_rope),
    ]);
    shapes.extend(landscape::ground());

    let place = if is_free { FREEDOM } else { ROPE_END.tilted(3 * stage.sway()) };
    let parts = Parts { head, neck, chest, legs: (left_leg, right_leg) };
    shapes.push(figure::draw(&pose(mood), &parts, mood).at(place));
    shapes.push(landscape::bird(match mood {
        Mood::Sheepish => Spot::new(193, 82).tilted(32),
        _ if beam < WHOLE => Spot::new(stage.between(180, 60), 199),
        _ => Spot::new(stage.between(100, 160), 26),
    }));
}

fn pose(mood: Mood) -> Pose {
    match mood {
        Mood::Delighted => Pose { arms: (122, -122), legs: (38, -48), scarf: 30 },
        Mood::Sheepish => Pose { arms: (20, -20), legs: (5, -5), scarf: 20 },
        Mood::Alarmed => Pose { arms: (104, -76), legs: (24, -12), scarf: -20 },
        _ => Pose { arms: (48, -44), legs: (12, -12), scarf: -6 },
    }
}
