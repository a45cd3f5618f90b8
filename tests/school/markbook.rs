//! What the results come to: sheets, the markbook, lists to practise, and workbooks.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use hangman::records::lists;
use hangman::school::class::markbook::percent_right;
use hangman::school::class::{practice_list, xlsx};

use super::teacher::*;
use super::*;

fn on(date: &str, device: u64, list: &WordList, name: &str, attempts: &str) -> String {
    let tab = Browser::new(device).tab();
    tab.browser.set_date(hangman::records::storage::dates::parse(date).unwrap());
    link(&tab, &spelt(&tab, list, attempts), name)
}

/// Ann misses dog and then has it right. Ben misses cat and cow. Cy hands nothing in.
fn two_weeks() -> Rc<Tab> {
    let (tab, farm) = (with_class("Cy\nBen\nAnn"), list("farm", "cow: Moos, dog"));
    [pets(), farm.clone()].iter().for_each(|it| lists::save(tab.storage(), &it.as_list()).unwrap());
    collect(
        &tab,
        &[
            on("2027-03-08", 2, &farm, "Ann", "cow, dog"),
            on("2027-03-08", 3, &farm, "Ben", "kow, cow, dog"),
            on("2027-03-01", 4, &pets(), "Ann", "cat, dgo, dog, emu"),
            on("2027-03-01", 5, &pets(), "Ben", "kat, cat, dog, emu"),
        ],
    );
    tab
}

fn lines(tab: &Tab, id: &str) -> Vec<String> {
    lists::load(tab.storage(), id)
        .unwrap()
        .entries
        .iter()
        .map(|it| format!("{}: {}", it.word, it.clue))
        .collect()
}

#[test]
fn a_lists_results_stay_together_as_it_is_renamed_reordered_mended_and_added_to() {
    let (tab, before) = (new_tab(), list("pets", "cat, wrold, emu"));
    let mut after =
        List { name: "Week 1".into(), ..before.as_list() }.with([ListEntry::new("gnu", "")]);
    after.entries[1].word = "world".into();
    after.entries.swap(0, 1);
    after.entries.remove(2);
    collect(
        &tab,
        &[
            handed_in(2, &before, "Ann", "kat, cat, x, wrold, emu"),
            handed_in(3, &after.clone().into(), "Ben", "y, world, cat, gnu"),
        ],
    );
    for _ in 0..2 {
        let [sheet] = <[_; 1]>::try_from(book(&tab).sheets).unwrap();
        assert_eq!(
            (&*sheet.name, sheet.words.join(" "), sheet.misses()),
            ("Week 1", "world cat gnu emu".into(), vec![2, 1, 0, 0])
        );
        assert_eq!(sheet.rows[0].cells(4), [Some(1), Some(0), None, Some(2)]);
        lists::save(tab.storage(), &after).unwrap();
    }
}

#[test]
fn two_lists_of_one_name_and_the_same_words_stay_apart() {
    let (tab, twin) = (new_tab(), WordList { id: "twin".into(), ..pets() });
    collect(
        &tab,
        &[(2, pets()), (3, twin)]
            .map(|(device, list)| handed_in(device, &list, "Ann", "cat, dog, emu")),
    );
    assert_eq!(book(&tab).sheets.len(), 2);
}

#[test]
fn a_result_from_the_release_joins_its_list_and_its_pupil() {
    let (tab, home) = (with_class("Ann\nBen"), Browser::new(2).tab());
    let old = PupilResult {
        work: None,
        ..pupil::hand_in(&home, &spelt(&home, &pets(), "kat, cat, dog, emu"), "ann")
    };
    collect(
        &tab,
        &[
            format!("#/r/{}", hangman::links::result::encode(&old).unwrap()),
            handed_in(3, &pets(), "Ben", "cat, dog, emu"),
        ],
    );
    assert_eq!(
        (rows(&tab), book(&tab).sheets[0].is_called(&old.id)),
        (vec!["Ann 2".into(), "Ben 3".into()], true)
    );
}

#[test]
fn the_markbook_is_pupils_by_lists_in_date_order_for_one_class_at_a_time() {
    let tab = two_weeks();
    let other = enrol(&tab, "Dee");
    let book = book(&tab);
    let other = book.register.classes.iter().position(|it| it.id == other).unwrap();
    let table = book.table(1 - other, str::cmp);
    assert_eq!(Vec::from_iter(table.sheets.iter().map(|it| &*it.name)), ["pets", "farm"]);
    let rows = table.rows.iter().map(|(who, marks)| {
        (
            &*who.name,
            percent_right(marks.iter().flatten().copied()),
            Vec::from_iter(marks.iter().map(|it| it.map(|row| row.result.right()))),
        )
    });
    assert_eq!(
        Vec::from_iter(rows),
        [
            ("Ann", Some(80), vec![Some(2), Some(2)]),
            ("Ben", Some(60), vec![Some(2), Some(1)]),
            ("Cy", None, vec![None, None])
        ]
    );
    assert_eq!(
        (
            book.table(other, str::cmp).sheets.len(),
            book.sheets[0].not_handed_in(&book.register).len()
        ),
        (0, 1)
    );
}

#[test]
fn a_list_for_chosen_pupils_has_the_words_that_they_still_miss_and_links_no_name() {
    let tab = two_weeks();
    let make = |labels: &[&str]| {
        practice_list::save_for(
            tab.storage(),
            &book(&tab),
            &Vec::from_iter(labels.iter().map(|it| id_of(&tab, it))),
            "Practice",
        )
    };
    assert_eq!(make(&["Ann", "Cy"]), None);
    let id = make(&["Ann", "Ben"]).unwrap().unwrap();
    assert_eq!(lines(&tab, &id), ["cow: Moos", "cat: Purrs"]);
    let list = lists::load(tab.storage(), &id).unwrap();
    assert_eq!((&*list.term, &*list.as_shared().term), ("Ann, Ben", ""));
    assert!(list.as_shared().pupils.is_empty());
}

#[test]
fn only_its_own_pupils_are_missing_from_a_list_for_a_few() {
    let tab = with_class("Ann\nBen\nCy\nDi");
    let pupils = vec![id_of(&tab, "Ann"), id_of(&tab, "Ben")];
    lists::save(tab.storage(), &List { pupils, ..pets().as_list() }).unwrap();
    // Once anyone else has done it, it is the class's.
    for (device, name, missing) in [(2, "Ann", "Ben"), (3, "Cy", "Ben Di")] {
        collect(&tab, &[handed_in(device, &pets(), name, "cat, dog, emu")]);
        let book = book(&tab);
        let pupils = book.sheets[0].not_handed_in(&book.register);
        assert_eq!(Vec::from_iter(pupils.iter().map(|it| &*it.label)).join(" "), missing);
    }
}

#[test]
fn a_pupil_who_spelt_a_word_better_than_the_list_did_is_right_once_it_is_mended() {
    let (tab, before) = (with_class("Ann"), list("pets", "cat, anser"));
    collect(&tab, &[handed_in(2, &before, "Ann", "cat, answer, anser")]);
    assert_eq!(book(&tab).sheets[0].misses(), [0, 1]);
    let mut after = before.as_list();
    after.entries[1].word = "answer".into();
    lists::save(tab.storage(), &after).unwrap();
    assert_eq!(book(&tab).sheets[0].misses(), [0, 0]);
    assert_eq!(book(&tab).still_missed(&id_of(&tab, "Ann")), []);
}

#[test]
fn the_hardest_words_make_one_list_with_the_teachers_own_clues() {
    let tab = new_tab();
    lists::save(tab.storage(), &pets().as_list()).unwrap();
    collect(
        &tab,
        &[
            handed_in(2, &pets(), "Ann", "cat, dgo, dog, emoo"),
            handed_in(3, &pets(), "Bob", "cat, dog, emew"),
        ],
    );
    let [id, again] = [(); 2].map(|()| {
        practice_list::save_hardest(tab.storage(), &book(&tab).sheets[0], "Hard").unwrap()
    });
    assert_eq!(lines(&tab, &id), ["emu: Runs", "dog: Barks"]);
    assert_eq!((again, lists::all(tab.storage()).len()), (id, 2));
}

#[test]
fn in_a_workbook_marks_are_numbers_and_whatever_was_typed_is_text() {
    let tab = new_tab();
    collect(
        &tab,
        &[handed_in(2, &list("sums", "cat, dog, emu"), "=SUM(A1)", "007, cat, ✓ a, dog, emu")],
    );
    let table = book(&tab).sheets[0].spreadsheet(["p", "t", "d", "r", "o", "s"]);
    let mut workbook = Xlsx::new(Cursor::new(xlsx::write(&table).unwrap())).unwrap();
    let text = |it: &str| Data::String(it.into());
    let expected = [
        text("=SUM(A1)"),
        Data::Float(1.0),
        text("2027-03-18"),
        Data::Float(1.0),
        Data::Float(3.0),
        text("007"),
        text("✗ ✓ a"),
        text("✓"),
        Data::Empty,
    ];
    assert_eq!(workbook.worksheet_range("Sheet1").unwrap().rows().nth(1).unwrap(), expected);
    assert!(workbook.worksheet_formula("Sheet1").unwrap().is_empty());
}
