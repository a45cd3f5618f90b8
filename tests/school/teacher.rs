//! What the tests of the teacher's side have in common.

use hangman::school::class::intake::{self, Intake};
use hangman::school::class::markbook::Markbook;
use hangman::school::class::{filing, register};

use super::*;

pub fn pets() -> WordList {
    list("pets", "cat: Purrs, dog: Barks, emu: Runs")
}

/// The link of a pupil who types `attempts` on `device`, that many minutes after noon.
pub fn handed_in(device: u64, list: &WordList, name: &str, attempts: &str) -> String {
    let tab = Browser::new(device).tab();
    tab.browser.now.set(tab.now() + 60_000 * device);
    link(&tab, &spelt(&tab, list, attempts), name)
}

pub fn link(tab: &Tab, work: &Work, name: &str) -> String {
    pupil::sign(tab, work, name);
    format!("https://example.org/hangman/#/r/{}", pupil::link_of(tab, work))
}

pub fn collect(tab: &Tab, links: &[String]) -> Intake {
    intake::take_in(tab.storage(), &links.join("\n"))
}

pub fn book(tab: &Tab) -> Markbook {
    Markbook::load(tab.storage(), str::cmp)
}

/// Gives the class's id.
pub fn enrol(tab: &Tab, names: &str) -> String {
    let class = register::save_class(tab, None, "", register::names_in(names).unwrap()).unwrap().0;
    filing::settle(tab.storage());
    class.id
}

pub fn with_class(names: &str) -> Rc<Tab> {
    let tab = new_tab();
    enrol(&tab, names);
    tab
}

/// The latest sheet's rows, as in "Ann 2", with "?" for one that waits and "#2" for a later try.
pub fn rows(tab: &Tab) -> Vec<String> {
    let book = book(tab);
    let rows = book.sheets[0].rows.iter().map(|row| {
        let later = if row.attempt > 1 { format!(" #{}", row.attempt) } else { String::new() };
        format!(
            "{}{} {}{later}",
            row.who.label,
            if book.register.is_waiting(&row.result) { "?" } else { "" },
            row.result.right()
        )
    });
    rows.collect()
}

pub fn id_of(tab: &Tab, label: &str) -> String {
    book(tab).register.everyone().find(|who| who.label == label).unwrap().id.clone()
}

/// Gives the first waiting result to that pupil.
pub fn place(tab: &Tab, label: &str) {
    let book = book(tab);
    filing::move_to(tab, &book.waiting()[0].1.result, book.pupil(&id_of(tab, label)).unwrap())
        .unwrap();
}
