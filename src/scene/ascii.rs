//! Mr. Ascii strolls to the gallows, a step for each miss, and hangs up his hat there.

use super::shape::Place;
use super::{Mood, Shape, Stage};

/// The distance between lines of type.
const LEADING: i32 = 16;

#[rustfmt::skip]
const GALLOWS: [&str; 13] = [
    r"=+=====++=",
    r" |   \ ||",
    r" J    \||",
    r"       ||",
    r"       ||",
    r"       ||",
    r"       ||",
    r"       ||",
    r"       ||",
    r"       ||",
    r"       ||",
    r"       ||",
    r"      /||\",
];

#[rustfmt::skip]
const HAT: [&str; 3] = [
    r"  ___",
    r" |   |",
    r"_|###|_",
];

#[rustfmt::skip]
const CLOUD: [&str; 2] = [
    r"  .--.",
    r"(___.__)",
];

const GROUND: [&str; 1] = [r#"^"~~^~~~"~~^~~"~~~^~~"~~^~~~"~^~"#];

pub fn draw(stage: Stage, shapes: &mut Vec<Shape>) {
    let mood = stage.mood();
    let x = if mood == Mood::Delighted { 14 } else { stage.between(30, 192) };
    let hat = match mood {
        Mood::Delighted => Place::new(x + 14, 78).tilted(16),
        Mood::Sheepish => Place::new(x, 62),
        _ => Place::new(x, 100),
    };
    let mut print = |lines: &[&'static str], class, place| {
        for (row, line) in (0..).zip(lines) {
            shapes.push(Shape::text(line, class).at(place).jointed((0, row * LEADING), 0));
        }
    };
    print(&CLOUD, "distant", Place::new(stage.between(90, 30), 30));
    print(&GROUND, "distant", Place::new(6, 230));
    print(&GALLOWS, "distant", Place::new(211, 22));
    print(&HAT, "type", hat);
    print(&gentleman(mood, stage.sway() > 0), "type", Place::new(x, 148));
    print(&["  >o<"], "bow-tie", Place::new(x, 164));
}

fn gentleman(mood: Mood, is_striding: bool) -> [&'static str; 5] {
    let face = match mood {
        Mood::Calm => " (-,o)",
        Mood::Unsure => " (o,o)",
        Mood::Worried => " (o,O)",
        Mood::Alarmed => " (O,O)'",
        Mood::Sheepish => " (-,-)",
        Mood::Delighted => " (^,^)",
    };
    if is_striding {
        [face, "", r" /|:|\,", r"  |_| |", r" _/ \_|"]
    } else {
        [face, "", r" /|:|\,", r"  |_|  \", r"  |_|_  \"]
    }
}
