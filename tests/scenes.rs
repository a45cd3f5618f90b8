//! What every picture promises, however many misses are allowed.

use std::mem::discriminant;

use hangman::game::{Language, Move, Outcome, Round, Rules, Secret};
use hangman::scene::{self, Mark, Scene, Shape, Stage};
use hangman::text::scene as text;

#[path = "support/english.rs"]
mod english;

const FRAME: [&str; 3] = ["post", "beam", "brace"];
const FIGURE: [&str; 7] = ["rope", "rope", "head", "neck", "chest", "leg", "leg"];

fn stage(misses: usize, allowed: usize) -> Stage {
    let outcome = if misses == allowed { Outcome::Lost } else { Outcome::Playing };
    Stage { misses, allowed, outcome }
}

/// The stages before and after each miss, for every length of round.
fn every_miss() -> impl Iterator<Item = (Stage, Stage)> {
    (1..=120).flat_map(|allowed| {
        (0..allowed).map(move |misses| (stage(misses, allowed), stage(misses + 1, allowed)))
    })
}

fn every_stage() -> impl Iterator<Item = Stage> {
    every_miss().flat_map(|(before, after)| {
        let won = Stage { outcome: Outcome::Won, ..before };
        [before, won].into_iter().chain((after.outcome == Outcome::Lost).then_some(after))
    })
}

/// Every shape, with a group before its members, but for whatever is within a shape not `wanted`.
fn flattened(shapes: Vec<Shape>, wanted: fn(&Shape) -> bool) -> Vec<Shape> {
    let with_members = |mut shape: Shape| {
        let members = match &mut shape.mark {
            Mark::Group(members) => flattened(std::mem::take(members), wanted),
            Mark::Path(_) | Mark::Text(_) => Vec::new(),
        };
        [shape].into_iter().chain(members)
    };
    shapes.into_iter().filter(wanted).flat_map(with_members).collect()
}

fn all(scene: Scene, stage: Stage) -> Vec<Shape> {
    flattened(scene.draw(stage), |_| true)
}

fn visible(scene: Scene, stage: Stage) -> Vec<Shape> {
    flattened(scene.draw(stage), |shape| shape.drawn != Some(0))
}

fn count(shapes: &[Shape], class: &str) -> usize {
    shapes.iter().filter(|shape| shape.class.split(' ').any(|it| it == class)).count()
}

/// The parts of the gallows picture that show, in the order of the rules.
fn parts(stage: Stage) -> Vec<&'static str> {
    let shapes = visible(Scene::Gallows, stage);
    let mut names = [FRAME.as_slice(), &FIGURE].concat();
    names.dedup();
    names.into_iter().flat_map(|name| vec![name; count(&shapes, name)]).collect()
}

#[test]
fn a_scene_is_found_by_its_id() {
    for &scene in Scene::ALL {
        assert_eq!(Scene::from_id(scene.id()), Some(scene));
    }
    assert_eq!(Scene::from_id("volcano"), None);
}

#[test]
fn every_miss_changes_what_is_visible() {
    for &scene in Scene::ALL {
        for (before, after) in every_miss() {
            assert_ne!(visible(scene, before), visible(scene, after), "{scene:?} {after:?}");
        }
    }
}

#[test]
fn a_scene_keeps_its_number_and_kinds_of_shapes() {
    for &scene in Scene::ALL {
        let kinds = |stage| -> Vec<_> {
            all(scene, stage).iter().map(|shape| discriminant::<Mark>(&shape.mark)).collect()
        };
        let first = kinds(stage(0, 7));
        for stage in every_stage() {
            assert_eq!(kinds(stage), first, "{scene:?} {stage:?}");
        }
    }
}

/// Each shape that changes starts a transition, and a slow phone feels every one.
#[test]
fn a_miss_changes_few_shapes() {
    for &scene in Scene::ALL {
        for (before, after) in every_miss().filter(|(it, _)| matches!(it.allowed, 7 | 10)) {
            let pairs = all(scene, before).into_iter().zip(all(scene, after));
            let changed = pairs.filter(|(old, new)| old != new).count();
            assert!(changed <= 16, "{scene:?} {after:?} changes {changed}");
        }
    }
}

#[test]
fn a_loss_shows_the_complete_picture() {
    for &scene in Scene::ALL {
        for allowed in 1..=120 {
            let sudden = Stage { misses: 0, allowed, outcome: Outcome::Lost };
            assert_eq!(scene.draw(sudden), scene.draw(stage(allowed, allowed)));
        }
    }
}

#[test]
fn giving_up_uses_every_miss() {
    let mut round = Round::new(Secret::new("mystery", Language::English).unwrap(), Rules::Classic);
    round.guess_letter('z').unwrap();
    assert_eq!(Stage::of(&round), stage(1, 7));
    round.play(Move::GiveUp).unwrap();
    assert_eq!(Stage::of(&round), stage(7, 7));
}

#[test]
fn classic_adds_a_part_to_the_standing_frame_with_each_miss() {
    for misses in 0..=7 {
        assert_eq!(parts(stage(misses, 7)), [&FRAME, &FIGURE[..misses]].concat());
    }
}

#[test]
fn ten_tries_builds_the_frame_first() {
    let all = [FRAME.as_slice(), &FIGURE].concat();
    for misses in 0..=10 {
        assert_eq!(parts(stage(misses, 10)), all[..misses]);
    }
}

#[test]
fn the_whole_figure_shows_once_the_round_is_over() {
    for stage in every_stage().filter(|stage| stage.outcome != Outcome::Playing) {
        assert!(parts(stage).ends_with(&FIGURE[2..]), "{stage:?}");
    }
}

#[test]
fn there_is_a_balloon_for_each_miss_left() {
    for stage in every_stage() {
        let balloons = count(&visible(Scene::Balloons, stage), "string");
        assert_eq!(balloons, scene::balloons_left(stage), "{stage:?}");
        assert_eq!(balloons == 0, stage.outcome == Outcome::Lost, "{stage:?}");
        if stage.allowed <= 10 {
            assert_eq!(balloons, stage.misses_left(), "{stage:?}");
        }
    }
}

#[test]
fn the_balloons_never_speak_of_hanging() {
    english::speak_as_the_opening();
    for stage in every_stage() {
        let description = text::description(Scene::Balloons, stage);
        assert!(!["hang", "hung", "gallows", "rope"].iter().any(|it| description.contains(it)));
    }
}

#[test]
fn each_classic_or_ten_tries_miss_is_described_anew() {
    english::speak_as_the_opening();
    for &scene in Scene::ALL {
        for (before, after) in every_miss().filter(|(it, _)| matches!(it.allowed, 7 | 10)) {
            assert_ne!(text::description(scene, before), text::description(scene, after));
        }
    }
}

#[test]
fn only_mr_ascii_has_a_short_new_remark_for_each_miss() {
    english::speak_as_the_opening();
    for (before, after) in every_miss() {
        assert_ne!(text::remark(Scene::Ascii, before), text::remark(Scene::Ascii, after));
    }
    for stage in every_stage() {
        assert!((1..=44).contains(&text::remark(Scene::Ascii, stage).len()), "{stage:?}");
        assert_eq!(text::remark(Scene::Gallows, stage), "");
        assert_eq!(text::remark(Scene::Balloons, stage), "");
    }
}
