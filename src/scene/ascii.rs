//! Mr. Ascii strolls to the gallows, a step for each miss, and hangs up his hat there.

use super::shape::Spot;
use super::{Mood, Shape, Stage};

/// The distance between lines of type.
const LEADING: i32 = 15;

#[rustfmt::skip]
const GALLOWS: [&str; 14] = [
    r"=+======++=",
    r" |    \ ||",
    r" J     \||",
    r"        ||",
    r"        ||",
    r"        ||",
    r"        ||",
    r"        ||",
    r"        ||",
    r"        ||",
    r"        ||",
    r"        ||",
    r"        ||",
    r"       /||\",
];

#[rustfmt::skip]
const HAT: [&str; 3] = [
    r"  #####",
    r"  #####",
    r" =======",
];

#[rustfmt::skip]
const COAT: [&str; 3] = [
    r" '~~^~~'",
    r"  /   \",
    r" /| : |\_",
];

#[rustfmt::skip]
const STRIDING: [&str; 3] = [
    r"  |___| |",
    r"   / \  |",
    r" _/   \_|",
];

#[rustfmt::skip]
const STANDING: [&str; 3] = [
    r"  |___| |",
    r"   | |  |",
    r"  _| |_ |",
];

#[rustfmt::skip]
const SUN: [&str; 3] = [
    r"\ | /",
    r"- O -",
    r"/ | \",
];

#[rustfmt::skip]
const CLOUD: [&str; 2] = [
    r" .-~-.",
    r"(__,__)",
];

const GROUND: &str = r#"^"^^'"^"^^"'^^"^'^"^^"'^"^^'"^"^"#;

pub fn draw(stage: Stage, shapes: &mut Vec<Shape>) {
    let mood = stage.mood();
    let is_leaving = mood == Mood::Delighted;
    let x = if is_leaving { 8 } else { stage.between(26, 174) };
    let head = Spot::new(x, 126);
    let hat = match mood {
        Mood::Delighted => Spot::new(x - 8, 84).tilted(-12),
        Mood::Sheepish => Spot::new(x + 2, 65).tilted(4),
        _ => Spot::new(x, head.y - 3 * LEADING),
    };
    let is_striding = is_leaving || (stage.sway() < 0 && mood != Mood::Sheepish);
    let legs = if is_striding { STRIDING } else { STANDING };

    let body = [
        print(&[face(mood)], "", 0),
        print(&COAT, "", 1),
        print(&["   >o<"], "red-ink", 2),
        print(&legs, "", 4),
    ];
    let tune = if is_leaving { "~ tra-la!" } else { "" };
    shapes.extend([
        print(&SUN, "red-ink", 0).at(Spot::new(10, 20)),
        print(&CLOUD, "distant", 0).at(Spot::new(stage.between(112, 72), 26)),
        print(&[GROUND], "distant", 0).at(Spot::new(6, 234)),
        print(&GALLOWS, "distant", 0).at(Spot::new(203, 21)),
        print(&HAT, "", 0).at(hat),
        Shape::group(body, "").at(head),
        print(&[tune], "red-ink", 0).at(Spot::new(x + 88, head.y).tilted(-10)),
    ]);
}

fn print(lines: &[&'static str], class: &'static str, first_row: i32) -> Shape {
    let line = |(row, &text)| Shape::text(text).at(Spot::new(0, row * LEADING));
    Shape::group((first_row..).zip(lines).map(line).collect::<Vec<_>>(), class)
}

/// The Q is his monocle.
fn face(mood: Mood) -> &'static str {
    match mood {
        Mood::Calm => " ( - Q )",
        Mood::Unsure => " ( o Q )",
        Mood::Worried => " ( o Q )'",
        Mood::Alarmed => " ( O Q )!",
        Mood::Sheepish => " ( - - )",
        Mood::Delighted => " ( ^ ^ )",
    }
}
