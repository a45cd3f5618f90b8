//! The gentle picture: the figure loses its balloons and comes down in a haystack.

use super::figure::{self, Parts, Pose};
use super::shape::{Place, WHOLE};
use super::{Mood, Shape, Stage, landscape};

// A balloon's origin is its knot, and a string's is the hand.
const BALLOON: &str = "M0 0c-9-3-15-12-15-21 0-21 30-21 30 0C15-12 9-3 0 0l3 4h-6z";
const SHINE: &str = "M-9-22q0-7 6-9";
const STRING: &str = "M0 0q3-20 0-34t0-26";
const STRING_LENGTH: i32 = 60;

const HAYSTACK: &str = "M204 218q2-12 11-17 4-10 16-11 13-8 27-1 12 0 17 11 10 6 11 18";
const STRAWS: &str = "M217 212l4-7m8 9 2-6m32 6-2-7m12 5-3-6M214 200l-7-4M276 199l7-5m-11 1 3-7";
const COTTAGE: &str = "M52 218v-20l15-15 15 15v20M76 191v-8h4v12";
const COTTAGE_DETAILS: &str =
    "M48 202l19-19 19 19M63 218v-10q4-5 8 0v10M67 196v1M79 178q-3-4 1-7t1-7";

const SIZE: i32 = 74;
const LANDED: Place = Place::new(245, 128).sized(SIZE);
const SAILING: Place = Place::new(196, 84).sized(SIZE);
/// Where the raised hand is, from the crown of the head.
const HAND: (i32, i32) = (24, 25);

/// Each balloon's lean in degrees, its string's length and its colour. The last is lost first.
const BUNCH: [(i32, i32, &str); 10] = [
    (6, 50, "balloon bright"),
    (34, 46, "balloon pale"),
    (-22, 52, "balloon plain"),
    (20, 70, "balloon plain"),
    (-8, 70, "balloon pale"),
    (-38, 68, "balloon bright"),
    (49, 66, "balloon bright"),
    (68, 50, "balloon plain"),
    (-56, 72, "balloon pale"),
    (72, 76, "balloon pale"),
];

/// A balloon for each miss left or, if they would not fit in the bunch, for each few misses.
pub fn balloons_left(stage: Stage) -> usize {
    (air(stage) as usize).div_ceil(WHOLE as usize)
}

/// The air in the bunch, in hundredths of a balloon.
fn air(stage: Stage) -> i32 {
    stage.between(stage.allowed.min(BUNCH.len()) as i32 * WHOLE, 0)
}

pub fn draw(stage: Stage, shapes: &mut Vec<Shape>) {
    let mood = stage.mood();
    let place = match mood {
        Mood::Delighted => SAILING,
        Mood::Sheepish => LANDED,
        _ => Place::new(stage.between(104, 226), stage.between(76, 116)).sized(SIZE),
    };

    shapes.extend(landscape::sun(Place::new(286, 34), true));
    shapes.extend([
        landscape::cloud(Place::new(stage.between(262, 284), 96).sized(80)),
        landscape::cloud(Place::new(stage.between(38, 70), stage.between(110, 60))),
        landscape::hills(),
        Shape::path(COTTAGE, "cottage"),
        Shape::path(COTTAGE_DETAILS, "fine"),
        Shape::path(HAYSTACK, "hay"),
        Shape::path(STRAWS, "grain"),
    ]);
    shapes.extend(landscape::ground());
    draw_bunch(stage, place, shapes);
    figure::draw(place, &pose(mood, stage.sway()), &Parts::ALL, mood, shapes);
    shapes.push(landscape::confetti(place, mood == Mood::Delighted));
    shapes.extend(landscape::bird(match mood {
        Mood::Sheepish => Place::new(LANDED.x + 1, LANDED.y).sized(80),
        _ => Place::new(164, 217).sized(80),
    }));
}

fn draw_bunch(stage: Stage, holder: Place, shapes: &mut Vec<Shape>) {
    let hand = Place::new(holder.x + HAND.0, holder.y + HAND.1);
    let mut balloons = Vec::new();
    for (index, &(lean, length, class)) in BUNCH.iter().enumerate().rev() {
        let air = (air(stage) - index as i32 * WHOLE).clamp(0, WHOLE);
        let is_held = air > 0;
        let rise = if is_held { 0 } else { 90 };
        let place = Place { y: hand.y - rise, ..hand }.tilted(lean + 2 * stage.sway());
        let string = place.sized(100 * length * SIZE / 100 / STRING_LENGTH);
        shapes.push(Shape::path(STRING, "string").at(string).shown(is_held));

        // A balloon that stands for several misses shrinks with each of them.
        let swell = if is_held { 50 + air / 2 } else { WHOLE };
        for (outline, class) in [(BALLOON, class), (SHINE, "balloon shine")] {
            let shape =
                Shape::path(outline, class).at(place.sized(SIZE)).jointed((0, -length), -lean / 2);
            balloons.push(shape.with("swell", swell).shown(is_held));
        }
    }
    shapes.append(&mut balloons);
}

fn pose(mood: Mood, sway: i32) -> Pose {
    const HOLDING_ON: i32 = -138;
    match mood {
        Mood::Delighted => Pose { arms: (125, HOLDING_ON), legs: (42, -30), scarf: 20 },
        Mood::Sheepish => Pose { arms: (42, -42), legs: (40, -40), scarf: 0 },
        Mood::Alarmed => Pose { arms: (100, HOLDING_ON), legs: (36, -30), scarf: 10 },
        _ => Pose { arms: (40, HOLDING_ON), legs: (16 + 6 * sway, -6 * sway), scarf: 24 },
    }
}
