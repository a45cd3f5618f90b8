//! Editing a list's rows.

use hangman::lists::draft::Draft;
use hangman::lists::entry::ListEntry;
use hangman::lists::import::Source;
use hangman::lists::list::{List, MAX_ENTRIES};
use hangman::lists::undo::UndoStack;

use super::read;

fn rows_of(text: &str) -> Draft {
    Draft::default().with(&read(text))
}

fn rows(list: &List) -> Vec<String> {
    list.entries.iter().map(|it| format!("{} {}={}", it.id, it.word, it.clue)).collect()
}

#[test]
fn a_row_keeps_its_id_and_its_clue_as_it_is_mended_and_moved_and_no_id_is_used_again() {
    let mut draft = rows_of("cat\nwrold: Where we live\ndog");
    draft.row_mut(2).unwrap().word = " world ".into();
    draft.shift(2, -1);
    draft.shift(2, -1);
    draft.remove(3);
    draft.add(ListEntry::default());
    let draft = draft.with(&read("emu\ncat"));
    assert_eq!(rows(&draft.to_save()), ["2 world=Where we live", "1 cat=", "5 emu="]);
}

#[test]
fn a_repeat_gives_its_clue_to_a_word_that_has_none_and_never_replaces_one() {
    let draft = rows_of("cat\ndog: Barks").with(&read("cat: Purrs\ndog: Bites"));
    assert_eq!(rows(&draft.to_save()), ["1 cat=Purrs", "2 dog=Barks", "4 dog=Bites"]);
}

#[test]
fn a_line_that_was_left_out_can_be_put_back_even_to_be_mended() {
    let mut draft = rows_of("Week 3\ncat: Purrs\ndоg: Barks\nowl: Hoots");
    assert_eq!([1, 0, 0].map(|place| draft.put_back(place)), [Some(3), Some(4), None]);
    assert_eq!(rows(&draft.to_save())[2..], ["3 dоg=Barks", "4 Week 3="]);
    assert_eq!(draft.list.playable().len(), 3);
}

#[test]
fn the_offer_of_parts_follows_edits_to_the_rows() {
    let mut draft = rows_of("# Autumn\nWeek 1\nship\nshpo\nshut\nWeek 2\nchat\nchin");
    draft.row_mut(2).unwrap().word = "shop".into();
    draft.shift(3, 1);
    draft.add(ListEntry::new("chop", ""));
    let lists = draft.part_lists();
    assert_eq!(
        Vec::from_iter(lists.iter().map(|it| [&*it.term, &it.name])),
        [["Autumn", "Week 1"], ["Autumn", "Week 2"]]
    );
    assert_eq!(
        [rows(&lists[0]).concat(), rows(&lists[1]).concat()],
        ["1 ship=2 shop=", "1 shut=2 chat=3 chin=4 chop="]
    );
}

#[test]
fn an_answer_outlasts_an_edit_but_not_another_list() {
    for (after, outlasts) in [
        ("cat\thit\ndog\tran\nowl\tsat", true),
        ("bat\thit\ndog\tran", true),
        ("sun\tsol", false),
        ("", false),
    ] {
        let mut draft = Draft::default();
        draft.retype("cat\thit\ndog\tran".into());
        draft.answer = read(draft.text()).reading;
        draft.retype(after.into());
        assert_eq!(draft.answer.is_some(), outlasts, "{after}");
    }
}

#[test]
fn a_file_gives_its_name_unless_one_was_typed() {
    let mut draft = Draft::default();
    for name in ["week3", "week4"] {
        draft.take_file(name.into(), Source::of_lines("cat"));
        assert_eq!(draft.list.name, name);
    }
    draft.list.name = "Pets".into();
    draft.take_file("week5".into(), Source::of_lines("cat"));
    assert_eq!(draft.list.name, "Pets");
}

#[test]
fn typing_in_one_field_is_one_step_to_undo_and_redo() {
    let (mut draft, mut steps) = (rows_of("cat"), UndoStack::default());
    for (field, word) in [(Some("a"), "cats"), (Some("a"), "catsup"), (None, "dog")] {
        steps.note(&draft, field);
        draft.row_mut(1).unwrap().word = word.into();
    }
    let words = [UndoStack::undo, UndoStack::undo, UndoStack::undo, UndoStack::redo].map(|step| {
        step(&mut steps, &mut draft);
        draft.list.entries[0].word.clone()
    });
    assert_eq!(words, ["catsup", "cat", "cat", "catsup"]);
    steps.note(&draft, None);
    assert!(!steps.can_redo());
}

#[test]
fn the_longest_list_keeps_only_a_few_steps() {
    let mut draft = Draft::of(List::default().with(vec![ListEntry::default(); MAX_ENTRIES]));
    let mut steps = UndoStack::default();
    (0..10).for_each(|_| steps.note(&draft, None));
    (0..3).for_each(|_| steps.undo(&mut draft));
    assert!(!steps.can_undo());
}
