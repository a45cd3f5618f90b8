//! Unsaved work, and which list Save changes.

use hangman::game::Language;
use hangman::lists::import::{self, Choices};
use hangman::lists::options::{Accents, Activity, ListOptions};
use hangman::play::device::Device;
use hangman::records::deletion;
use hangman::records::lists::SavedList;
use hangman::records::lists::kept_reading::KeptReading;
use hangman::records::storage::Storage;
use hangman::school::list_editor::{
    Editor, after_change, as_new_list, has_changes, reads_differently,
};

use super::browser::Tab;
use super::{new_tab, save_list};

const NEW: Editor = Editor::ForNewLists;

fn typed(draft: &SavedList, name: &str, text: &str) -> SavedList {
    SavedList { name: name.to_owned(), text: text.to_owned(), ..draft.clone() }
}

fn saved_names(tab: &Tab) -> Vec<String> {
    let mut names: Vec<_> = SavedList::all(tab.storage()).into_iter().map(|it| it.name).collect();
    names.sort();
    names
}

#[test]
fn a_draft_keeps_its_name_language_and_options_past_a_reload_and_a_closed_tab() {
    let tab = new_tab();
    let options = Some(ListOptions { activity: Activity::Spelling, ..ListOptions::default() });
    let draft =
        SavedList {
            language: Language::Spanish, options, ..typed(&NEW.open(&*tab), "Uno", "año")
        };
    NEW.keep(&*tab, &draft);
    assert_eq!(NEW.open(&*tab), draft);
    assert_eq!(NEW.open(&*tab.browser.tab()), draft);
}

#[test]
fn each_tab_keeps_its_own_draft_and_saving_one_leaves_the_other() {
    let ours = new_tab();
    let theirs = ours.browser.tab();
    let drafts = [typed(&NEW.open(&*ours), "A", "cat"), typed(&NEW.open(&*theirs), "B", "dog")];
    NEW.keep(&*ours, &drafts[0]);
    NEW.keep(&*theirs, &drafts[1]);
    assert_eq!([NEW.open(&*ours), NEW.open(&*theirs)], drafts);
    NEW.save(&*ours, drafts[0].clone()).unwrap();
    assert_eq!(NEW.open(&*ours.browser.tab()), drafts[1]);
}

#[test]
fn edits_to_a_saved_list_wait_beside_it_until_they_are_saved() {
    let (tab, editor) = (new_tab(), Editor::For("pets".to_owned()));
    save_list(&tab, "cat");
    assert!(!has_changes(&*tab, &editor.open(&*tab)));
    let edited = typed(&editor.open(&*tab), "Zoo", "lion");
    editor.keep(&*tab, &edited);
    assert_eq!((editor.open(&*tab), saved_names(&tab)), (edited.clone(), vec!["Pets".into()]));
    assert_eq!(NEW.open(&*tab).text, "");
    editor.save(&*tab, edited).unwrap();
    assert_eq!((editor.unsaved(&*tab), saved_names(&tab)), (None, vec!["Zoo".into()]));
}

#[test]
fn after_save_a_correction_changes_that_list_and_other_words_make_another() {
    for (first_name, name, text, expected) in [
        ("Wek 5", "Week 5", "cat dog emu", &["Week 5"][..]),
        ("Wek 5", "Week 5", "cat dog elk fox", &["Week 5"]),
        ("Week 5", "Week 5", "oak", &["Week 5"]),
        ("Week 5", "Week 6", "oak elm cat", &["Week 5", "Week 6"]),
        ("", "", "cat: Purrs\ndog: Barks\nemu: Runs", &[""]),
        ("", "", "oak elm ash", &["", ""]),
    ] {
        let tab = new_tab();
        let first = NEW.save(&*tab, typed(&NEW.open(&*tab), first_name, "cat dog emu")).unwrap();
        let second = typed(&first, name, text);
        assert_eq!(NEW.target(tab.storage(), &second).is_some(), expected.len() == 1, "{text}");
        NEW.save(&*tab, second).unwrap();
        assert_eq!(saved_names(&tab), expected, "{text}");
    }
}

#[test]
fn an_edited_list_can_be_saved_beside_the_original() {
    let (tab, editor) = (new_tab(), Editor::For("pets".to_owned()));
    save_list(&tab, "cat");
    editor.save(&*tab, as_new_list(&*tab, typed(&editor.open(&*tab), "Zoo", "cat"))).unwrap();
    assert_eq!(saved_names(&tab), ["Pets", "Zoo"]);
}

#[test]
fn a_save_in_another_tab_is_followed_or_else_left_whole() {
    let (tab, editor) = (new_tab(), Editor::For("pets".to_owned()));
    save_list(&tab, "cat");
    let (before, untouched) = (SavedList::load(tab.storage(), "pets").unwrap(), editor.open(&*tab));
    save_list(&tab, "dog");
    let after = |draft| after_change(&*tab, draft, before.clone());
    assert_eq!(after(editor.open(&*tab)), None);
    assert_eq!(after(untouched.clone()).unwrap().text, "dog");
    editor.save(&*tab, after(typed(&untouched, "Zoo", "cat")).unwrap()).unwrap();
    assert_eq!(saved_names(&tab), ["Pets", "Zoo"]);
}

#[test]
fn a_huge_draft_stays_in_its_tab() {
    let tab = new_tab();
    let draft = typed(&NEW.open(&*tab), "", &"cat\n".repeat(50_000));
    NEW.keep(&*tab, &draft);
    assert_eq!((NEW.open(&*tab), tab.browser.storage.keys()), (draft, vec![]));
}

#[test]
fn deleting_a_list_takes_its_edits_too() {
    let (tab, editor) = (new_tab(), Editor::For("pets".to_owned()));
    save_list(&tab, "cat");
    editor.keep(&*tab, &typed(&editor.open(&*tab), "Zoo", "lion"));
    deletion::delete_list(tab.storage(), "pets");
    assert_eq!(editor.unsaved(&*tab.browser.tab()), None);
}

#[test]
fn a_choice_is_unsaved_work_and_a_saved_list_says_if_its_text_now_reads_differently() {
    let (tab, editor) = (new_tab(), Editor::For("pets".to_owned()));
    let entries = |text| import::parse(text, Language::English).unwrap().entries;
    save_list(&tab, "cat\ndog");
    let choices = Choices::of_ticks(&["dog".into()], false);
    let draft = SavedList { reading: KeptReading::of_draft(choices.clone()), ..editor.open(&*tab) };
    editor.keep(&*tab, &draft);
    assert_eq!(editor.unsaved(&*tab).as_ref(), Some(&draft));

    let reading = KeptReading::new(&draft.text, choices, &entries("cat"));
    editor.save(&*tab, SavedList { reading, ..draft.clone() }).unwrap();
    assert_eq!((editor.unsaved(&*tab), editor.open(&*tab)), (None, draft.clone()));
    let differs = |text| reads_differently(tab.storage(), &draft, &entries(text));
    assert_eq!(["cat", "emu"].map(differs), [false, true]);
}

#[test]
fn a_new_list_counts_accents_and_an_old_one_marks_as_it_did() {
    let tab = new_tab();
    let accents = |editor: Editor| editor.open(&*tab).options.unwrap().accents;
    assert_eq!(accents(NEW), Accents::Count);
    save_list(&tab, "café");
    assert_eq!(accents(Editor::For("pets".into())), Accents::CountOnKeys);
}
