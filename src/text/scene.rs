//! The pictures in words, and what Mr. Ascii has to say.

use crate::scene::{Mood, Scene, Stage, Strokes, balloons_left};

use super::paragraph;

const PARTS_BEFORE_THE_HEAD: usize = 5;

/// The picture's stage, for a player who cannot see it.
pub fn description(scene: Scene, stage: Stage) -> String {
    match (scene, stage.mood()) {
        (Scene::Gallows, _) => gallows(stage),
        (Scene::Balloons, Mood::Delighted) => {
            t!("picture.balloons.won", count = balloons_left(stage))
        }
        (Scene::Balloons, Mood::Sheepish) => t!("picture.balloons.lost"),
        (Scene::Balloons, mood) => {
            paragraph([t!("picture.balloons", count = balloons_left(stage)), look(mood)])
        }
        (Scene::Ascii, Mood::Delighted) => t!("picture.ascii.won"),
        (Scene::Ascii, Mood::Sheepish) => t!("picture.ascii.lost"),
        (Scene::Ascii, mood) => {
            paragraph([t!("picture.ascii", count = stage.misses_left()), look(mood)])
        }
    }
}

/// Mr. Ascii's view of the last miss. The other scenes are silent.
pub fn remark(scene: Scene, stage: Stage) -> String {
    match (stage.mood(), stage.misses) {
        _ if scene != Scene::Ascii => String::new(),
        (Mood::Delighted, _) => t!("remark.won"),
        (Mood::Sheepish, _) => t!("remark.lost"),
        (_, 0) => t!("remark.first"),
        _ if stage.misses_left() == 1 => t!("remark.last"),
        (_, misses) => {
            let remarks = t!("remark.in-growing-unease");
            let remarks: Vec<_> = remarks.split('\n').collect();
            // A short walk skips through the list, and a long one goes round it again.
            let stride = (remarks.len() / stage.allowed.saturating_sub(2).max(1)).max(1);
            remarks[(misses - 1) * stride % remarks.len()].to_owned()
        }
    }
}

fn gallows(stage: Stage) -> String {
    let progress = Strokes::of(stage);
    let drawn = match progress.finished() {
        0 => t!("picture.gallows.0"),
        1 => t!("picture.gallows.1"),
        2 => t!("picture.gallows.2"),
        3 => t!("picture.gallows.3"),
        4 => t!("picture.gallows.4"),
        5 => t!("picture.gallows.5"),
        6 => t!("picture.gallows.6"),
        7 => t!("picture.gallows.7"),
        8 => t!("picture.gallows.8"),
        9 => t!("picture.gallows.9"),
        _ if stage.mood() == Mood::Delighted => return t!("picture.gallows.won"),
        _ => return t!("picture.gallows.lost"),
    };
    let face = (progress.finished() > PARTS_BEFORE_THE_HEAD).then(|| look(stage.mood()));
    let next = progress.is_mid_stroke().then(|| t!("picture.gallows.next-part"));
    paragraph([drawn, face.unwrap_or_default(), next.unwrap_or_default()])
}

/// While the round goes on.
fn look(mood: Mood) -> String {
    match mood {
        Mood::Calm => t!("picture.calm"),
        Mood::Unsure => t!("picture.unsure"),
        Mood::Worried => t!("picture.worried"),
        Mood::Alarmed => t!("picture.alarmed"),
        Mood::Sheepish | Mood::Delighted => String::new(),
    }
}
