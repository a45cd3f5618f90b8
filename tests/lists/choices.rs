//! Changing a reading.

use hangman::lists::import::{Choices, Columns, Separator, SkipReason};

use super::{pairs, read, read_with, reasons, words};

#[test]
fn a_chosen_separator_is_the_only_one() {
    let text = "1. Go, go - now: fast\n2. cat and dog";
    for (separator, expected) in [
        (Separator::Nothing, "Go, go - now: fast/cat and dog"),
        (Separator::Sign(':'), "Go, go - now/cat and dog"),
        (Separator::Sign('-'), "Go, go/cat and dog"),
        (Separator::Sign(','), "Go/cat and dog"),
        (Separator::Text("and".into()), "Go, go - now: fast/cat"),
    ] {
        assert_eq!(words(&read_with(text, &Choices::of_separator(separator))), expected);
    }
}

#[test]
fn any_columns_can_be_chosen_by_their_labels() {
    let text = "Word,Clue,Example\ncat,A pet,The cat sat";
    assert_eq!(read(text).column_labels, ["Word", "Clue", "Example"]);
    let chosen = |word, clue| read_with(text, &Choices::of_columns(Columns::Single { word, clue }));
    assert_eq!(pairs(&chosen(0, Some(2))), [("cat", "The cat sat")]);
    assert_eq!(pairs(&chosen(1, None)), [("A pet", "")]);
}

#[test]
fn choosing_the_other_ones_column_swaps_the_two() {
    let (usual, swapped) = (Columns::default(), Columns::Single { word: 1, clue: Some(0) });
    assert_eq!([usual.with_words_in(1), usual.with_clues_in(0)], [swapped; 2]);
    assert_eq!([usual.with_words_in(0), usual.with_clues_in(1)], [usual; 2]);
}

#[test]
fn another_separator_forgets_the_columns_and_a_reset_keeps_the_ticks() {
    let ticks = Choices::of_ticks(&["cat".into()], false);
    let mut choices = ticks.clone().and(Choices::of_columns(Columns::EveryCell));
    choices.split_at(Separator::Space);
    assert_eq!(choices, ticks.clone().and(Choices::of_separator(Separator::Space)));
    choices.reset_reading();
    assert_eq!(choices, ticks);
}

#[test]
fn a_tick_stays_with_its_row_as_lines_are_added() {
    let rows: Vec<_> = read("#tag\ncat\ndog").rows.into_iter().map(|it| it.text).collect();
    let choices = Choices::of_ticks(&rows[..1], true).and(Choices::of_ticks(&rows[1..2], false));
    let list = read_with("owl\n#tag\ncat\ndog", &choices);
    assert_eq!(
        (words(&list), reasons(&list)),
        ("owl/#tag/dog".into(), vec![(3, SkipReason::Unticked)])
    );
}

#[test]
fn a_retyped_clue_follows_a_swap() {
    for text in ["cat: gata\ndog: perro", "cat\ndog: perro"] {
        let list = read(text);
        let retyped = Choices::of_clue(&list.rows[0].text, list.reading.columns, " gato ");
        assert_eq!(pairs(&read_with(text, &retyped)), [("cat", "gato"), ("dog", "perro")]);
        let swapped = retyped.and(Choices::of_columns(list.reading.columns.swapped().unwrap()));
        assert_eq!(pairs(&read_with(text, &swapped)), [("gato", "cat"), ("perro", "dog")]);
    }
}

#[test]
fn choices_outlast_an_edit_but_not_another_list() {
    let before = "cat\tgato\ndog\tperro";
    for after in ["cat\tgato\nowl\tbúho\ndog\tperro", "cat\tgato", "bat\tgato\ndog\tperro"] {
        assert!(Choices::outlast(before, after), "{after}");
    }
    for after in ["", "x", "chair: To sit on\ntable: To eat at"] {
        assert!(!Choices::outlast(before, after), "{after}");
    }
}
