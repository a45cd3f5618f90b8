//! Translate, and entries with several right answers.

use hangman::links::shared_list;
use hangman::lists::options::Direction;
use hangman::school::answers::ArticleSlip;
use hangman::school::work::exercise::{Exercise, Grade};

use super::*;

fn translating(direction: Direction, entries: &str) -> Assignment {
    let options = ListOptions {
        activity: Activity::Translate,
        direction,
        clue_language: Some(Language::English),
        ..ListOptions::default()
    };
    let list =
        List { options: Some(options), ..list_in(Language::French, "mots", entries).as_list() };
    let linked = WordList::from_link(&shared_list::encode(&list).unwrap()).unwrap();
    Assignment::new(linked, Activity::Translate)
}

fn grade(exercise: &Assignment, typed: &str) -> Grade {
    spell(exercise, &new_tab(), typed)[0]
}

#[test]
fn each_column_is_asked_in_its_own_language_and_both_ways_takes_turns() {
    for (direction, expected) in [
        (Direction::ToWords, ["cat en > chat fr", "dog en > chien fr"]),
        (Direction::ToTranslations, ["chat fr > cat en", "chien fr > dog en"]),
        (Direction::Both, ["cat en > chat fr", "chien fr > dog en"]),
    ] {
        let (tab, exercise) = (new_tab(), translating(direction, "chat: cat, chien: dog"));
        for expected in expected {
            let task = exercise.question(&*tab).unwrap().task;
            let (cue, language) = task.spoken_cue().unwrap();
            assert_eq!(
                format!(
                    "{cue} {} > {} {}",
                    language.code(),
                    task.answer,
                    task.marker.language.code()
                ),
                expected
            );
            assert_eq!(spell(&exercise, &tab, &task.answer), [Grade::Right]);
        }
    }
}

#[test]
fn any_of_an_entrys_answers_is_right_and_an_optional_part_may_be_left_out() {
    for (direction, entry, right, wrong) in [
        (
            Direction::ToWords,
            "le vélo / la bicyclette: bike",
            &["le vélo", "la bicyclette"][..],
            "le velo",
        ),
        (Direction::ToWords, "(se) laver: to wash", &["se laver", "laver", "(se) laver"], "se"),
        (Direction::ToWords, "vélo: bike, bicyclette: bike", &["vélo", "bicyclette"], "bike"),
        (
            Direction::ToTranslations,
            "courir: (to) run (away)",
            &["run", "to run", "run away", "to run away"],
            "to",
        ),
        (
            Direction::ToTranslations,
            "vélo: bike/cycle; bicycle",
            &["bike", "cycle", "bicycle"],
            "bike cycle",
        ),
        (Direction::ToTranslations, "couleur: colo(u)r", &["color", "colour"], "colur"),
        (Direction::ToTranslations, "mange: he/she eats", &["he/she eats"], "he"),
    ] {
        let exercise = translating(direction, entry);
        right.iter().for_each(|typed| assert_eq!(grade(&exercise, typed), Grade::Right, "{typed}"));
        assert_eq!(grade(&exercise, wrong), Grade::Wrong(None), "{wrong}");
    }
}

#[test]
fn a_missing_or_wrong_article_is_wrong_and_named() {
    let exercise = translating(Direction::ToWords, "le vélo / l'engin: bike");
    for (typed, slip) in [
        ("vélo", Some(ArticleSlip::Missing)),
        ("engin", Some(ArticleSlip::Missing)),
        ("La vélo", Some(ArticleSlip::Wrong)),
        ("le engin", Some(ArticleSlip::Wrong)),
        ("la vélot", None),
    ] {
        assert_eq!(grade(&exercise, typed), Grade::Wrong(slip), "{typed}");
    }
}

#[test]
fn a_correction_is_against_the_answer_that_was_meant() {
    let task = translating(Direction::ToWords, "le vélo / la bicyclette: bike")
        .list
        .task(0, Activity::Translate);
    assert_eq!(
        ["le velo", "la biciclette"].map(|typed| task.correction(typed).0),
        ["le vélo", "la bicyclette"]
    );
}

#[test]
fn a_picture_is_never_to_be_typed_and_a_word_with_no_translation_is_dictated() {
    let list = translating(Direction::ToTranslations, "chat: 🐈, chien").list;
    let [cat, dog] = [0, 1].map(|place| list.task(place, Activity::Translate));
    assert_eq!((cat.has_picture(), cat.is_translation, &*cat.answer), (true, true, "chat"));
    assert_eq!((dog.is_translation, &*dog.answer), (false, "chien"));
}
