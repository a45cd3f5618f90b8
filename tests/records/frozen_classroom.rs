//! More of version 2, under `fixtures/v2/classroom/`: options, readings, spelling, results, a timed
//! match and Survival. When a test here fails, mend the code: the fixtures never change.

use std::rc::Rc;

use hangman::game::Rules;
use hangman::links::result;
use hangman::lists::options::{Accents, Activity, ListOptions};
use hangman::play::device::Device;
use hangman::play::modes::survival::Survival;
use hangman::play::modes::teams::{self, TeamsOnList};
use hangman::play::word_list::WordList;
use hangman::records::history::History;
use hangman::records::matches::Plan;
use hangman::records::results::PupilResult;
use hangman::records::work::Work;
use hangman::scene::Scene;
use hangman::school::list_editor::Editor;
use hangman::school::work::{hand_in, turns};

use super::browser::{Browser, Tab};
use super::{Memory, import};

const STORAGE: &str = include_str!("../fixtures/v2/classroom/storage.json");
const BACKUP: &str = include_str!("../fixtures/v2/classroom/backup.json");
const LINKS: &str = include_str!("../fixtures/v2/classroom/links.txt");

fn stored() -> Rc<Tab> {
    Browser::holding(Memory::holding(&serde_json::from_str(STORAGE).unwrap()), 1).tab()
}

fn payload(start: &str) -> &'static str {
    LINKS.lines().find_map(|link| link.strip_prefix(start)).unwrap()
}

fn saved_list(tab: &Tab) -> WordList {
    WordList::saved(tab.storage(), "ar9anhdy").unwrap()
}

fn zoes_result() -> PupilResult {
    let answer = |word: &str, is_right, typed: &str| (word.into(), is_right, typed.into()).into();
    PupilResult {
        id: "1myqfio".into(),
        list: "Semaine 1".into(),
        language: "fr".into(),
        activity: Activity::Spelling,
        pupil: "Zoë".into(),
        time: 1_805_371_200_011,
        date: "2027-03-18".into(),
        seen: true,
        answers: vec![answer("été", false, "ete"), answer("chat", true, "Chat")],
        work: None,
        filed: None,
    }
}

/// The third line of its text was unticked.
fn assert_is_the_list(list: &WordList) {
    let entries: Vec<_> = list.entries.iter().map(|it| [it.secret.text(), &it.clue]).collect();
    assert_eq!(entries, [["été", "Après le printemps"], ["chat", "Il ronronne"]]);
    let options = ListOptions {
        activity: Activity::Spelling,
        rules: Rules::Classic,
        scene: Scene::Balloons,
        shows_clues: true,
        accents: Accents::Count,
        ..ListOptions::default()
    };
    assert_eq!(
        (&*list.name, list.language.code(), list.options),
        ("Semaine 1", "fr", Some(options))
    );
}

#[test]
fn storage_and_the_backup_hold_the_list_the_result_the_match_and_the_run() {
    let imported = Browser::new(1).tab();
    assert_eq!(import(BACKUP, &imported.browser.storage).damaged, 0);
    for tab in [stored(), imported] {
        let storage = tab.storage();
        assert_is_the_list(&saved_list(&tab));
        assert_eq!(PupilResult::all(storage), [zoes_result()]);
        assert_eq!(zoes_result().file(storage), Ok(false));
        let plan =
            Plan { names: vec!["Hiboux".into(), "".into()], seconds: Some(60), length: Some(2) };
        assert_eq!(teams::plan_of(&teams::latest(storage).unwrap()), plan);
        let History { rounds, unreadable } = History::load(storage);
        assert_eq!((rounds.len(), rounds[0].round.misses_left(), unreadable), (1, 7, vec![]));
    }
}

#[test]
fn work_in_progress_goes_on() {
    let tab = stored();
    let list = saved_list(&tab);
    turns::gather(&*tab, &list);
    let payload = hand_in::payload(tab.storage(), &Work::all(tab.storage())[0]).unwrap();
    let again = result::decode(&payload).unwrap();
    assert_eq!(again.file(tab.storage()), Ok(false));
    assert_eq!(PupilResult { work: None, ..again }, zoes_result());

    let teams = tab.open(TeamsOnList(list));
    assert_eq!((teams.round().pattern(), teams.record().shows_clue()), ("___T".into(), true));
    assert_eq!(tab.open(Survival::default()).round().misses_left(), 8);
    let draft = Editor::default().open(&*tab);
    assert!(Editor::default().has_changes(&*tab, &draft));
    assert_eq!([&draft.list.name, draft.text()], ["Semaine 2", "unsaved: A draft"]);
}

#[test]
fn the_links_open() {
    assert_is_the_list(&WordList::from_link(payload("#/l/")).unwrap());
    assert_eq!(result::decode(payload("#/r/")), Ok(zoes_result()));
}
