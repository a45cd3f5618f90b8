//! Saved lists, of this version and of earlier ones. `play/list.rs` goes through them.

use hangman::game::{Language, Rules};
use hangman::lists::entry::ListEntry;
use hangman::lists::import::{self as reader, Source};
use hangman::lists::list::List;
use hangman::lists::options::{Accents, Activity, ListOptions};
use hangman::records::deletion::delete_list;
use hangman::records::history::History;
use hangman::records::lists::{self, Adoption};
use hangman::records::storage::{NoRoom, Storage, fields, ids};
use hangman::records::upgrade;
use hangman::scene::Scene;
use serde_json::{Value, json};

use super::{Memory, chance, export, frozen_storage, import, typed};

const OLD_TEXT: &str = "hangman.v1.list.pets";
const OLD_READING: &str = "hangman.v2.list-reading.pets";

fn pets(text: &str) -> List {
    typed::list("pets", "Pets", Language::English, text)
}

fn pairs(list: &List) -> Value {
    list.playable().iter().map(|it| json!([it.secret.text(), it.clue])).collect()
}

fn stored_pairs(storage: &Memory) -> Value {
    pairs(&lists::load(storage, "pets").unwrap())
}

fn with_old_list(text: &str) -> Memory {
    let storage = Memory::new();
    storage.set(OLD_TEXT, &fields::join(&["Pets", "en", text]));
    storage
}

#[test]
fn a_list_is_kept_whole_in_storage_and_through_a_backup() {
    let mut random = chance::seeded(2);
    for _ in 0..100 {
        let (storage, restored) = (Memory::new(), Memory::new());
        let [word, clue, other] = [(); 3].map(|()| chance::awkward_text(&mut random, 20));
        let row = ListEntry {
            id: 0,
            word,
            others: vec![other + "x"],
            clue,
            clue_language: Some(Language::Greek),
        };
        let mut list =
            List { term: "Autumn".into(), date: "2027-01-04".into(), ..pets("cat\ndog") }
                .with([row]);
        list.entries.swap(0, 2);
        list.entries.remove(1);
        lists::save(&storage, &list).unwrap();
        import(&export(&storage), &restored);
        assert_eq!(lists::all(&restored), [list]);
        delete_list(&restored, "pets");
        assert_eq!(restored.keys(), [""; 0]);
    }
}

#[test]
fn a_list_from_version_1_has_the_entries_that_it_had_then() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../fixtures/v1/lists.json")).unwrap();
    assert!(cases.len() > 10);
    for case in cases {
        assert_eq!(stored_pairs(&with_old_list(case["text"].as_str().unwrap())), case["entries"]);
    }
}

#[test]
fn a_list_from_version_2_has_the_entries_that_were_kept_of_that_text() {
    let with_reading = |text: &str, of: &str, entries: Value| {
        let storage = with_old_list(text);
        let reading = json!({"choices": {"columns": "every-cell"}, "entries": entries});
        storage.set(OLD_READING, &json!({"of": ids::of_text(of), "reading": reading}).to_string());
        storage
    };
    let lines = json!({"lines": "#tag\tA | b\nemu\n"});
    assert_eq!(
        stored_pairs(&with_reading("cat dog", "cat dog", lines.clone())),
        json!([["#tag", "A | b"], ["emu", ""]])
    );
    assert_eq!(
        stored_pairs(&with_reading("Word\tClue\n", "Word\tClue\n", json!("as-text"))),
        json!([["Word", "Clue"]])
    );
    let changed = with_reading("dog: Barks", "cat dog", lines);
    assert_eq!(
        (stored_pairs(&changed), History::load(&changed).unreadable),
        (json!([["dog", "Barks"]]), vec![])
    );
    changed.set(OLD_READING, "{\"of\":");
    assert_eq!(
        (stored_pairs(&changed), History::load(&changed).unreadable),
        (json!([["dog", "Barks"]]), vec![OLD_READING.into()])
    );
}

#[test]
fn a_draft_from_version_2_has_the_entries_that_its_preview_had() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../fixtures/v2/drafts.json")).unwrap();
    assert!(cases.len() > 5);
    for case in cases {
        let storage = Memory::new();
        storage.set("hangman.v2.draft.", &case["draft"].to_string());
        let draft = upgrade::draft(&storage, "").unwrap();
        let import = reader::read_unaided(
            &Source::of_lines(draft.text()),
            draft.list.language,
            draft.answer.as_ref(),
        );
        assert_eq!(
            pairs(&draft.with(&import.unwrap()).list),
            case["entries"],
            "{}",
            case["draft"]["text"]
        );
    }
}

#[test]
fn an_old_list_takes_its_new_form_when_it_is_saved_and_stays_whole_if_that_does_not_fit() {
    let storage = with_old_list("cat");
    storage.quota.set(storage.used());
    assert_eq!(lists::save(&storage, &pets("cat\ndog")), Err(NoRoom));
    assert_eq!(lists::all(&storage), [pets("cat")]);
    storage.quota.set(usize::MAX);
    lists::save(&storage, &pets("cat\ndog")).unwrap();
    assert_eq!((lists::all(&storage), storage.get(OLD_TEXT)), (vec![pets("cat\ndog")], None));
}

#[test]
fn adopting_a_list_neither_overwrites_nor_duplicates() {
    let storage = Memory::new();
    let adopt = |text| Adoption::new(&storage).adopt(pets(text)).unwrap().is_some();
    assert_eq!(["cat", "dog", "emu", "dog", "cat"].map(adopt), [true, true, true, false, false]);
    assert_eq!(lists::load(&storage, "pets"), Some(pets("cat")));
    assert_eq!(lists::all(&storage).len(), 3);
}

#[test]
fn a_list_with_options_and_its_version_1_form_without_them_are_one_list() {
    let options = Some(ListOptions {
        rules: Rules::TenTries,
        scene: Scene::Balloons,
        activity: Activity::Spelling,
        shows_clues: true,
        accents: Accents::Count,
        ..ListOptions::default()
    });
    let whole = List { options, ..pets("cat") };
    for [first, second] in [[pets("cat"), whole.clone()], [whole.clone(), pets("cat")]] {
        let storage = Memory::new();
        lists::save(&storage, &first).unwrap();
        assert_eq!(Adoption::new(&storage).adopt(second), Ok(None));
        assert_eq!(lists::all(&storage), std::slice::from_ref(&whole));
    }
}

#[test]
fn lists_go_by_term_then_date_then_name_and_are_found_by_any_of_their_words() {
    let list = |[term, date, name]: [&str; 3]| List {
        term: term.into(),
        date: date.into(),
        name: name.into(),
        ..pets("Otter")
    };
    let all = [
        ["Spring", "", "A"],
        ["Autumn", "", "A"],
        ["Autumn", "2026-10-01", "B"],
        ["", "", "Z"],
        ["Autumn", "2026-09-01", "C"],
    ];
    let terms = lists::by_term(all.map(list).into(), str::cmp);
    let names = Vec::from_iter(
        terms.iter().map(|lists| String::from_iter(lists.iter().map(|it| &*it.name))),
    );
    assert_eq!(names, ["Z", "CBA", "A"]);
    assert_eq!(
        [" ott", "SPRING", "a", "autumn"].map(|query| terms[2][0].mentions(query)),
        [true, true, true, false]
    );
}

#[test]
fn deleting_a_list_leaves_its_players_progress_and_rounds() {
    let storage = frozen_storage();
    delete_list(&storage, "woerter1");
    let mut expected = frozen_storage().entries();
    expected.retain(|key, _| key != "hangman.v1.list.woerter1");
    assert_eq!(storage.entries(), expected);
}
