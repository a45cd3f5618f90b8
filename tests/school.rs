//! A pupil's work, and the teacher's side of it, through the stand-in browser.

use std::rc::Rc;

use hangman::game::Language;
use hangman::lists::entry::ListEntry;
use hangman::lists::list::List;
use hangman::lists::options::{Activity, ListOptions};
use hangman::play::device::Device;
use hangman::play::modes::list::ListGame;
use hangman::play::word_list::WordList;
use hangman::records::backup::Backup;
use hangman::records::backup::merge::{Merged, merge};
use hangman::records::players::name_of;
use hangman::records::results::PupilResult;
use hangman::records::work::Work;
use hangman::school::work::assignment::Assignment;
use hangman::school::work::guessed;
use hangman::school::work::portfolio::Portfolio;

use browser::{Browser, Tab};
use pupil::{guess_a_word, spell};

#[path = "school/backups.rs"]
mod backups;
#[path = "support/browser.rs"]
mod browser;
#[path = "school/collecting.rs"]
mod collecting;
#[path = "school/hand_in.rs"]
mod hand_in;
#[path = "school/markbook.rs"]
mod markbook;
#[path = "support/memory.rs"]
mod memory;
#[path = "support/pupil.rs"]
mod pupil;
#[path = "school/register.rs"]
mod register;
#[path = "school/release.rs"]
mod release;
#[path = "support/served.rs"]
mod served;
#[path = "school/spelling.rs"]
mod spelling;
#[path = "school/teacher.rs"]
mod teacher;
#[path = "school/translate.rs"]
mod translate;
#[path = "school/tricky.rs"]
mod tricky;
#[path = "school/turns.rs"]
mod turns;

fn new_tab() -> Rc<Tab> {
    Browser::new(1).tab()
}

/// Entries are parted by commas, and a clue follows a colon. Its id is its name.
fn list_in(language: Language, name: &str, entries: &str) -> WordList {
    let entry = |text: &str| {
        text.split_once(": ")
            .map_or(ListEntry::new(text, ""), |(word, clue)| ListEntry::new(word, clue))
    };
    let (id, name, options) = (name.to_owned(), name.to_owned(), Some(ListOptions::default()));
    List { id, name, language, options, ..List::default() }
        .with(entries.split(", ").map(entry))
        .into()
}

fn list(name: &str, entries: &str) -> WordList {
    list_in(Language::English, name, entries)
}

fn spelling(list: &WordList) -> Assignment {
    Assignment::new(list.clone(), Activity::Spelling)
}

/// The current pupil's work, after these further attempts.
fn spelt(tab: &Tab, list: &WordList, attempts: &str) -> Work {
    spell(&spelling(list), tab, attempts);
    spelling(list).work(tab).unwrap()
}

/// The same as another try.
fn spelt_again(tab: &Tab, list: &WordList, attempts: &str) -> Work {
    let again = Assignment { after: spelling(list).work(tab).map(|it| it.id), ..spelling(list) };
    spell(&again, tab, attempts);
    again.work(tab).unwrap()
}

/// Plays the list to its end as Hangman, and loses the words in `to_lose`.
fn guessed(tab: &Rc<Tab>, list: &WordList, to_lose: &str) -> Work {
    while guess_a_word(tab, list, |word| !to_lose.contains(word)).is_some() {}
    guessed::current_work(&**tab, &ListGame(list.clone())).unwrap()
}

fn result(tab: &Tab, work: &Work) -> PupilResult {
    Portfolio::around(tab.storage(), work).result(work).unwrap()
}

/// As in "Ann, try 2: kat✗ dog👁", where a guessed word has nothing typed.
fn described(result: &PupilResult) -> String {
    let answers = result.answers.iter().enumerate().map(|(place, it)| {
        let text = if it.typed.is_empty() { &it.word } else { &it.typed };
        format!(
            " {text}{}{}",
            if it.is_right { "" } else { "✗" },
            if result.was_seen(place) { "👁" } else { "" }
        )
    });
    format!(
        "{}, try {}:{}",
        result.pupil,
        result.work.as_ref().unwrap().try_number,
        String::from_iter(answers)
    )
}

/// Each piece on the device, oldest first, as in "Ann pets".
fn owners(tab: &Tab) -> Vec<String> {
    let line = |work: &Work| format!("{} {}", name_of(tab.storage(), &work.owner), work.list.name);
    Work::all(tab.storage()).iter().map(line).collect()
}

fn carry(from: &Tab, to: &Tab) -> Merged {
    merge(Backup::read(&Backup::of(from.storage()).to_json()).unwrap(), to.storage())
}
