//! The teacher's side of handing in.

use hangman::links::envelope::LinkError;
use hangman::records::lists;
use hangman::school::class::{self, Intake, MAX_PASTED_BYTES};
use hangman::school::mark_sheet::MarkSheet;
use hangman::words::entry::Entry;

use super::*;

fn pets() -> WordList {
    list("pets", "cat: Purrs, dog: Barks, emu: Runs")
}

/// The link of a pupil who types `attempts` on a device of their own.
fn handed_in(device: u64, name: &str, attempts: &str) -> String {
    let tab = Browser::new(device).tab();
    let work = spelt(&tab, &pets(), attempts);
    pupil::sign(&tab, &work, name);
    format!("https://example.org/hangman/#/r/{}", pupil::link_of(&tab, &work))
}

fn sheets(tab: &Tab) -> Vec<MarkSheet> {
    MarkSheet::all(PupilResult::all(tab.storage()), str::cmp)
}

#[test]
fn a_pasted_chat_gives_up_its_links_and_names_the_line_of_a_broken_one() {
    let [ann, bob, cy] = [(2, "Ann"), (3, "Bob"), (4, "Cy")]
        .map(|(device, name)| handed_in(device, name, "cat, dog, emu"));
    let wrapped = cy.replace('#', "%23").replace('/', "%2F");
    let chat = format!(
        "[9:01] Ann: done! {ann}.\r\n[9:02] Bob: ({bob}) and Ann's: <{ann}>\n\
         see https://example.org/r/maths\n{}\nhttps://safe.example/?url={wrapped}&x=1",
        &bob[..bob.len() - 9]
    );
    let tab = new_tab();
    let Intake { added, already_here, refused, list, .. } =
        class::take_in(tab.storage(), &chat).unwrap();
    assert_eq!((added, already_here, refused), (3, 1, vec![(4, LinkError::Damaged)]));
    assert_eq!(
        sheets(&tab).iter().map(|it| (it.pupils(), &it.latest().id)).next(),
        Some((3, &list.unwrap()))
    );
    assert_eq!(class::take_in(tab.storage(), "hello"), Some(Intake::default()));
    assert_eq!(class::take_in(tab.storage(), &" ".repeat(MAX_PASTED_BYTES + 1)), None);
}

#[test]
fn the_hardest_words_make_a_list_with_the_teachers_own_clues() {
    let tab = new_tab();
    lists::save(tab.storage(), &pets().as_list()).unwrap();
    let links = [handed_in(2, "Ann", "cat, dgo, dog, emoo"), handed_in(3, "Bob", "cat, dog, emew")];
    class::take_in(tab.storage(), &links.join("\n"));
    let save = || class::save_hardest(tab.storage(), &sheets(&tab)[0], "Hard").unwrap();
    let list = WordList::saved(tab.storage(), &save()).unwrap();
    let line = |Entry { secret, clue }: &Entry| format!("{}: {clue}", secret.text());
    assert_eq!(list.entries.iter().map(line).collect::<Vec<_>>(), ["emu: Runs", "dog: Barks"]);
    assert_eq!(list.options.unwrap().activity, Activity::Spelling);
    assert_eq!((save(), lists::all(tab.storage()).len()), (list.id, 2));
}

#[test]
fn two_pupils_of_one_name_each_have_a_first_try() {
    let tab = new_tab();
    class::take_in(
        tab.storage(),
        &[handed_in(2, "Sam", "cat, dog, emu"), handed_in(3, "Sam", "kat, cat, dog, emu")]
            .join(" "),
    );
    assert_eq!((sheets(&tab)[0].pupils(), sheets(&tab)[0].misses()), (2, vec![1, 0, 0]));
}
