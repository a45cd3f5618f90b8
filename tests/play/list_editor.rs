//! Unsaved work, and which list Save changes.

use hangman::game::Language;
use hangman::lists::draft::Draft;
use hangman::lists::entry::ListEntry;
use hangman::lists::import::{self, Source};
use hangman::lists::list::List;
use hangman::lists::options::{Accents, Activity};
use hangman::play::device::Device;
use hangman::records::storage::{NoRoom, Storage};
use hangman::records::{deletion, lists};
use hangman::school::list_editor::{Editor, SaveDoubt, save_parts};

use super::browser::Tab;
use super::{new_tab, save_list};

const NEW: Editor = Editor { saved: None };

fn typed(mut draft: Draft, name: &str, text: &str) -> Draft {
    draft.list.name = name.to_owned();
    draft.retype(text.to_owned());
    draft
}

fn shown(draft: &Draft) -> Draft {
    draft.with(
        &import::read_unaided(&Source::of_lines(draft.text()), draft.list.language, None).unwrap(),
    )
}

fn editor_of_pets(tab: &Tab, text: &str) -> Editor {
    save_list(tab, text);
    Editor { saved: lists::load(tab.storage(), "pets") }
}

/// Each as `term/name/date: words`, in order.
fn saved(tab: &Tab) -> Vec<String> {
    let line = |List { term, name, date, entries, .. }| {
        format!(
            "{term}/{name}/{date}: {}",
            Vec::from_iter(entries.iter().map(|it: &ListEntry| &*it.word)).join(" ")
        )
    };
    lists::by_term(lists::all(tab.storage()), str::cmp).concat().into_iter().map(line).collect()
}

#[test]
fn a_draft_keeps_its_name_language_and_options_past_a_reload_and_a_closed_tab() {
    let tab = new_tab();
    let mut draft = typed(NEW.open(&*tab), "Uno", "año");
    draft.list.language = Language::Spanish;
    draft.list.options.as_mut().unwrap().activity = Activity::Spelling;
    NEW.keep(&*tab, &draft);
    assert_eq!([NEW.open(&*tab), NEW.open(&*tab.browser.tab())], [draft.clone(), draft]);
}

#[test]
fn each_tab_keeps_its_own_draft_and_saving_one_leaves_the_other() {
    let ours = new_tab();
    let theirs = ours.browser.tab();
    let drafts = [typed(NEW.open(&*ours), "A", "cat"), typed(NEW.open(&*theirs), "B", "dog")];
    NEW.keep(&*ours, &drafts[0]);
    NEW.keep(&*theirs, &drafts[1]);
    assert_eq!([NEW.open(&*ours), NEW.open(&*theirs)], drafts);
    Editor::default().save(&*ours, &shown(&drafts[0]).to_save()).unwrap();
    assert_eq!(NEW.open(&*ours.browser.tab()), drafts[1]);
}

#[test]
fn one_new_draft_that_two_tabs_save_overwrites_nothing() {
    let (ours, mut editor) = (new_tab(), Editor::default());
    let draft = typed(NEW.open(&*ours), "A", "cat");
    editor.save(&*ours, &shown(&draft).to_save()).unwrap();
    Editor::default().save(&*ours, &shown(&typed(draft, "B", "dog")).to_save()).unwrap();
    assert_eq!(saved(&ours), ["/A/: cat", "/B/: dog"]);
}

#[test]
fn edits_to_a_saved_list_wait_beside_it_until_they_are_saved_and_text_adds_to_it() {
    let tab = new_tab();
    let mut editor = editor_of_pets(&tab, "cat");
    assert!(!editor.has_changes(&*tab, &editor.open(&*tab)));
    let edited = typed(editor.open(&*tab), "Pets", "lion");
    editor.keep(&*tab, &edited);
    assert_eq!((editor.open(&*tab), saved(&tab)), (edited.clone(), vec!["/Pets/: cat".into()]));
    assert_eq!(NEW.open(&*tab).text(), "");
    editor.save(&*tab, &shown(&edited).to_save()).unwrap();
    assert_eq!((editor.unsaved(&*tab), saved(&tab)), (None, vec!["/Pets/: cat lion".into()]));
}

#[test]
fn a_new_name_with_new_words_is_asked_about_and_can_be_a_list_of_its_own() {
    let tab = new_tab();
    let mut editor = editor_of_pets(&tab, "cat\ndog");
    let edited = |name, text| shown(&typed(editor.open(&*tab), name, text)).to_save();
    let [renamed, longer, both] =
        [edited("Zoo", ""), edited("Pets", "emu"), edited("Zoo", "dog\nemu")];
    assert_eq!([&renamed, &longer].map(|it| editor.doubt(tab.storage(), it)), [None, None]);
    assert_eq!(editor.doubt(tab.storage(), &both), Some(SaveDoubt::NewNameAndWords));
    let second = editor.second_list(
        &*tab,
        &shown(&typed(editor.open(&*tab), "Zoo", "dog\nemu")),
        SaveDoubt::NewNameAndWords,
    );
    editor.save(&*tab, &second).unwrap();
    assert_eq!(saved(&tab), ["/Pets/: cat dog", "/Zoo/: dog emu"]);
}

#[test]
fn a_list_that_another_tab_has_saved_meanwhile_is_asked_about() {
    let tab = new_tab();
    let mut editor = editor_of_pets(&tab, "cat");
    let ours = shown(&typed(editor.open(&*tab), "Pets", "emu"));
    save_list(&tab, "dog");
    assert_eq!(editor.doubt(tab.storage(), &ours.list), Some(SaveDoubt::ChangedElsewhere));
    editor.save(&*tab, &editor.second_list(&*tab, &ours, SaveDoubt::ChangedElsewhere)).unwrap();
    let mut both = saved(&tab);
    both.sort();
    assert_eq!(both, ["/Pets/: cat emu", "/Pets/: dog"]);
}

const TERM: &str = "Week 1\nship\nshop\nWeek 2\nchat\nship";

#[test]
fn a_term_is_saved_as_a_list_for_each_week_once() {
    let tab = new_tab();
    let mut draft = typed(NEW.open(&*tab), "Autumn", TERM);
    draft.list.date = "2026-09-28".into();
    assert_eq!([(); 2].map(|()| save_parts(&*tab, &shown(&draft))), [Ok(2), Ok(0)]);
    assert_eq!(
        saved(&tab),
        ["Autumn/Week 1/2026-09-28: ship shop", "Autumn/Week 2/2026-10-05: chat ship"]
    );
}

#[test]
fn a_term_that_does_not_fit_saves_none_of_its_weeks() {
    let tab = new_tab();
    tab.browser.storage.quota.set(tab.browser.storage.used() + 200);
    assert_eq!(save_parts(&*tab, &shown(&typed(NEW.open(&*tab), "Autumn", TERM))), Err(NoRoom));
    assert_eq!(saved(&tab), [""; 0]);
}

#[test]
fn a_huge_draft_stays_in_its_tab() {
    let tab = new_tab();
    let draft = typed(NEW.open(&*tab), "", &"cat\n".repeat(50_000));
    NEW.keep(&*tab, &draft);
    assert_eq!((NEW.open(&*tab), tab.browser.storage.keys()), (draft, vec![]));
}

#[test]
fn deleting_a_list_takes_its_edits_too() {
    let tab = new_tab();
    let editor = editor_of_pets(&tab, "cat");
    editor.keep(&*tab, &typed(editor.open(&*tab), "Zoo", "lion"));
    deletion::delete_list(tab.storage(), "pets");
    assert_eq!(editor.unsaved(&*tab.browser.tab()), None);
}

#[test]
fn a_new_list_counts_accents_and_an_old_one_marks_as_it_did() {
    let tab = new_tab();
    let accents = |editor: Editor| editor.open(&*tab).list.options.unwrap().accents;
    assert_eq!(
        [accents(NEW), accents(editor_of_pets(&tab, "café"))],
        [Accents::Count, Accents::CountOnKeys]
    );
}
