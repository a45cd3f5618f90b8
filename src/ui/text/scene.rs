//! The pictures in words, and what Mr. Ascii has to say.

use crate::scene::{Mood, Progress, Scene, Stage, balloons_left};

/// What the gallows picture holds, by the number of parts finished.
const GALLOWS: [&str; 10] = [
    "A bird sits on a pile of planks. Nothing is built yet",
    "A post stands in a field",
    "A post with a beam across the top",
    "An empty gallows, with a bird on the beam",
    "The gallows has one piece of rope",
    "The gallows has two pieces of rope",
    "The figure has a head",
    "The figure has a head and a neck in a scarf",
    "The figure has a head, a neck, a chest and arms",
    "The figure has a head, a neck, a chest, arms and one leg",
];
const PARTS_BEFORE_THE_HEAD: usize = 5;

/// In order of growing unease.
const REMARKS: [&str; 20] = [
    "A bold choice. Wrong, but bold.",
    "No matter. I wanted the exercise.",
    "I never cared for that one either.",
    "Do take your time. I certainly am.",
    "What curious carpentry up ahead.",
    "One hears good things about vowels.",
    "Spelling is such a personal matter.",
    "I had plans for Thursday, you know.",
    "Is there a dictionary in the house?",
    "How original. Do go on.",
    "I am sure you have a system.",
    "My tailor will be most put out.",
    "That is not a bandstand, is it?",
    "I begin to miss the scenic route.",
    "Perhaps a friend could advise you?",
    "I am not worried. My hat is worried.",
    "Kindly cancel my newspaper.",
    "These shoes were made for turning back.",
    "The upper lip remains stiff. Just.",
    "I can count the splinters from here.",
];

/// The picture's stage, for a player who cannot see it.
pub fn description(scene: Scene, stage: Stage) -> String {
    match scene {
        Scene::Gallows => gallows(stage),
        Scene::Balloons => balloons(stage),
        Scene::Ascii => stroll(stage),
    }
}

/// Mr. Ascii's view of the last miss. The other scenes are silent.
pub fn remark(scene: Scene, stage: Stage) -> &'static str {
    match (stage.mood(), stage.misses) {
        _ if scene != Scene::Ascii => "",
        (Mood::Delighted, _) => "Never in doubt. Good day to you.",
        (Mood::Sheepish, _) => "Ah well. Somewhere to hang my hat.",
        (_, 0) => "A fine day for a stroll. What could go awry?",
        _ if stage.misses_left() == 1 => "One more step. No pressure whatsoever.",
        (_, misses) => {
            // A short walk skips through the list, and a long one goes round it again.
            let stride = (REMARKS.len() / stage.allowed.saturating_sub(2).max(1)).max(1);
            REMARKS[(misses - 1) * stride % REMARKS.len()]
        }
    }
}

fn gallows(stage: Stage) -> String {
    let mood = stage.mood();
    let progress = Progress::of(stage);
    let Some(drawn) = GALLOWS.get(progress.finished()) else {
        return match mood {
            Mood::Delighted => "The figure has got away from the gallows and leaps for joy.",
            _ => "The figure is complete and dangles, unimpressed, with a bird on its head.",
        }
        .to_owned();
    };
    let has_face = progress.finished() > PARTS_BEFORE_THE_HEAD;
    let (looks, look) = if has_face { (", and looks ", look(mood)) } else { ("", "") };
    let next = if progress.is_mid_stroke() { " The next part is begun." } else { "" };
    format!("{drawn}{looks}{look}.{next}")
}

fn balloons(stage: Stage) -> String {
    let count = balloons_left(stage);
    let plural = plural(count);
    match stage.mood() {
        Mood::Delighted => format!("The figure sails on with {count} balloon{plural}, cheering."),
        Mood::Sheepish => "The balloons are gone. The figure has landed softly in the hay.".into(),
        mood => format!("A figure floats under {count} balloon{plural} and looks {}.", look(mood)),
    }
}

fn stroll(stage: Stage) -> String {
    let steps = stage.misses_left();
    match stage.mood() {
        Mood::Delighted => "Mr. Ascii raises his top hat and strolls off.".into(),
        Mood::Sheepish => "Mr. Ascii has reached the gallows and hung his top hat on it.".into(),
        mood => format!(
            "Mr. Ascii, in a top hat, is {steps} step{} from the gallows and looks {}.",
            plural(steps),
            look(mood)
        ),
    }
}

fn look(mood: Mood) -> &'static str {
    match mood {
        Mood::Calm => "calm",
        Mood::Unsure => "unsure",
        Mood::Worried => "worried",
        Mood::Alarmed => "alarmed",
        Mood::Sheepish => "sheepish",
        Mood::Delighted => "delighted",
    }
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
