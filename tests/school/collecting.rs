//! Taking results in, and moving them to another device.

use hangman::links::envelope::LinkError;
use hangman::links::result;
use hangman::records::lists;
use hangman::records::storage::Storage;
use hangman::school::class::filing;
use hangman::school::class::intake::{Intake, take_in};
use hangman::school::class::register::change_pupil;
use hangman::school::class::week::{export_class_file, last_export, this_weeks_list};
use hangman::school::list_editor::Editor;

use super::teacher::*;
use super::*;

const RIGHT: &str = "cat, dog, emu";

fn open_class_file(from: &Tab, to: &Tab) -> Merged {
    let merged = merge(Backup::read(&export_class_file(from)).unwrap(), to.storage());
    filing::settle(to.storage());
    merged
}

#[test]
fn a_pasted_chat_gives_up_its_links_and_names_the_line_of_a_broken_one() {
    let [ann, bob, cy] = [(2, "Ann"), (3, "Bob"), (4, "Cy")]
        .map(|(device, name)| handed_in(device, &pets(), name, RIGHT));
    let escaped = cy.replace('#', "%23").replace('/', "%2F");
    let chat = format!(
        "[9:01] Ann: done! {ann}.\r\n[9:02] Bob: ({bob}) and Ann's: <{ann}>\n\
         see https://example.org/r/maths\n{}\nhttps://safe.example/?url={escaped}&x=1",
        &bob[..bob.len() - 9]
    );
    let tab = new_tab();
    let Intake { added, already_here, refused, .. } = take_in(tab.storage(), &chat);
    assert_eq!((added, already_here, refused), (3, 1, vec![(4, LinkError::Damaged)]));
    assert_eq!(take_in(tab.storage(), "hello"), Intake::default());
}

#[test]
fn a_link_that_mail_has_wrapped_at_any_width_is_read_whatever_follows_it() {
    let link = handed_in(2, &pets(), "Ann", RIGHT);
    for width in 20..=80 {
        for line_break in ["\n", "\r\n", "=\r\n", "\n> ", " \n>> "] {
            let lines = Vec::from_iter(link.as_bytes().chunks(width).map(String::from_utf8_lossy));
            let mail = format!("Hello Miss\n\n{}\nOK\n12\nThanks, Ann", lines.join(line_break));
            let found = Vec::from_iter(
                result::find_in(&mail).into_iter().map(|it| it.1.map(|result| result.pupil)),
            );
            assert_eq!(found, [Ok("Ann".to_owned())], "{width} {line_break:?}");
        }
    }
}

#[test]
fn a_full_store_refuses_what_does_not_fit_and_loses_nothing() {
    let tab = with_class("Ann\nBen");
    collect(&tab, &[handed_in(2, &pets(), "Ann", RIGHT)]);
    tab.browser.storage.quota.set(tab.browser.storage.used() + 100);
    let intake = collect(&tab, &[handed_in(3, &pets(), "Ben", RIGHT)]);
    assert_eq!((intake.added, intake.without_room, rows(&tab)), (0, 1, vec!["Ann 3".into()]));
}

#[test]
fn a_damaged_result_is_left_as_it_is_and_its_link_brings_it_back_once() {
    let (tab, links) = (new_tab(), [handed_in(2, &pets(), "Ann", RIGHT)]);
    collect(&tab, &links);
    let key = tab.browser.storage.keys().remove(0);
    tab.storage().set(&key, "{");
    assert_eq!([(); 2].map(|()| collect(&tab, &links).added), [1, 0]);
    assert_eq!((rows(&tab), tab.storage().get(&key).unwrap()), (vec!["Ann 3".into()], "{".into()));
}

#[test]
fn one_file_moves_the_whole_class_and_none_of_the_teachers_own_games() {
    let (laptop, phone) = (with_class("Ann\nBen"), Browser::new(9).tab());
    lists::save(laptop.storage(), &pets().as_list()).unwrap();
    guessed(&laptop, &pets(), "");
    collect(&laptop, &[handed_in(2, &pets(), "Ann", RIGHT), handed_in(3, &pets(), "Bne", RIGHT)]);
    place(&laptop, "Ben");
    let all = Merged { classes_added: 1, lists_added: 1, results_added: 2, ..Merged::default() };
    assert_eq!([(); 2].map(|()| open_class_file(&laptop, &phone)), [all, Merged::default()]);
    assert_eq!(book(&phone), book(&laptop));
}

#[test]
fn changes_on_two_devices_all_outlast_a_swap_in_either_order() {
    for first in [0, 1] {
        let tabs = [with_class("Ann\nBne\nCy"), Browser::new(9).tab()];
        collect(&tabs[0], &[handed_in(2, &pets(), "Si", RIGHT)]);
        open_class_file(&tabs[0], &tabs[1]);
        change_pupil(&*tabs[0], &id_of(&tabs[0], "Bne"), "Ben", false).unwrap();
        collect(&tabs[0], &[handed_in(3, &pets(), "Ann", RIGHT)]);
        place(&tabs[1], "Cy");
        collect(&tabs[1], &[handed_in(4, &pets(), "Bne", RIGHT)]);
        open_class_file(&tabs[first], &tabs[1 - first]);
        open_class_file(&tabs[1 - first], &tabs[first]);
        tabs.iter().for_each(|tab| assert_eq!(rows(tab), ["Ann 3", "Ben 3", "Cy 3"]));
    }
}

#[test]
fn the_class_file_is_out_of_date_once_anything_is_filed() {
    let tab = with_class("Ann");
    assert_eq!(last_export(tab.storage()), None);
    export_class_file(&*tab);
    assert_eq!(last_export(tab.storage()), Some((tab.today(), false)));
    collect(&tab, &[handed_in(2, &pets(), "Ann", RIGHT)]);
    assert_eq!(last_export(tab.storage()), Some((tab.today(), true)));
}

#[test]
fn this_weeks_list_is_the_one_dated_this_week_or_else_the_last_saved() {
    let tab = new_tab();
    let save = |name, date: &str| {
        Editor::default()
            .save(&*tab, &List { date: date.into(), ..list(name, "cat").as_list() })
            .unwrap()
    };
    for (name, date, expected) in [
        ("old", "2027-03-08", "old"),
        ("any", "", "any"),
        ("now", "2027-03-15", "now"),
        ("next", "2027-03-22", "now"),
    ] {
        save(name, date);
        assert_eq!(this_weeks_list(&*tab).unwrap().name, expected);
    }
}
