//! Lists that can be read in two ways.

use hangman::lists::import::Question;
use hangman::lists::import::Question::*;

use super::{questions, read, read_with, words};

/// Each text asks just this question, and gives the first words until a yes gives the second.
#[track_caller]
fn assert_asks(question: Question, cases: &[[&str; 3]]) {
    let outcome = |&[text, ..]: &[&str; 3]| {
        let list = read(text);
        let answered = list.doubts.first().map(|it| words(&read_with(text, &it.yes)));
        (questions(&list), [text.to_owned(), words(&list), answered.unwrap_or_default()])
    };
    let is_right = |case: &&[&str; 3]| outcome(case) == (vec![question], case.map(str::to_owned));
    let faults: Vec<_> = cases.iter().filter(|it| !is_right(it)).map(outcome).collect();
    assert_eq!(faults, []);
}

#[test]
fn columns_of_single_words_may_all_be_words() {
    assert_asks(
        MakeEveryCellAWord,
        &[
            ["cat\thit\ndog\tran\nowl\tsat", "cat/dog/owl", "cat/dog/owl/hit/ran/sat"],
            ["cat    hit\ndog    ran\nowl", "cat/dog/owl", "cat/dog/owl/hit/ran"],
            ["cat,dog,owl\nhit,ran,sat", "cat/hit", "cat/dog/owl/hit/ran/sat"],
            ["cat, dog, owl,\nhit, ran, sat", "cat/hit", "cat/dog/owl/hit/ran/sat"],
        ],
    );
    assert_asks(
        SplitIntoWords,
        &[
            ["Pets: cat, dog, rat\nBirds: owl, hen, tit", "Pets/Birds", "cat/dog/rat/owl/hen/tit"],
            [
                "cat dog owl hen\npig cow rat\nant",
                "cat dog owl hen/pig cow rat/ant",
                "cat/dog/owl/hen/pig/cow/rat/ant",
            ],
            ["Cat Dog Owl Hen Fox", "Cat Dog Owl Hen Fox", "Cat/Dog/Owl/Hen/Fox"],
            ["cat dog owl hen", "cat dog owl hen", "cat/dog/owl/hen"],
            ["cat dog owl\nhit ran sat", "cat dog owl/hit ran sat", "cat/dog/owl/hit/ran/sat"],
            ["cat, dog and owl.", "cat/dog and owl.", "cat/dog/owl"],
        ],
    );
    assert_asks(
        ReadAsClues,
        &[
            [
                "cat\tdog\towl\then\nhit\tran\tsat\tled",
                "cat/dog/owl/hen/hit/ran/sat/led",
                "cat/hit",
            ],
            [
                "cat\nA small pet\ndog\nIt barks a lot",
                "cat/A small pet/dog/It barks a lot",
                "cat/dog",
            ],
        ],
    );
}

#[test]
fn names_above_columns_of_words_go_with_the_same_press() {
    let text = "Pets;Birds\ncat;owl\ndog;hen";
    let list = read(text);
    assert_eq!(questions(&list), [MakeEveryCellAWord, LeaveOut]);
    assert_eq!(words(&read_with(text, &list.doubts[0].yes)), "cat/dog/owl/hen");
}

#[test]
fn a_line_too_long_for_a_secret_is_split_at_its_spaces() {
    let line =
        "anchor bottle candle dragon engine forest garden hammer island jacket kitten ladder";
    assert_asks(KeepWhole, &[[line, &line.replace(' ', "/"), ""]]);
}

#[test]
fn the_words_may_be_in_another_column() {
    assert_asks(
        TakeOtherColumn,
        &[
            ["Pets,cat\nPets,dog\nBirds,owl\nBirds,hen", "cat/dog/owl/hen", "Pets/Birds"],
            ["Pets\tcat\n\tdog\nBirds\towl\n\then", "cat/dog/owl/hen", "Pets/Birds"],
            ["Pets - cat - Purrs\nPets - dog - Barks\nPets - rat - Gnaws", "cat/dog/rat", "Pets"],
            [
                "It purrs a lot\tcat\nIt barks at us\tdog",
                "It purrs a lot/It barks at us",
                "cat/dog",
            ],
            ["French,English\nchat,cat\nchien,dog", "chat/chien", "cat/dog"],
            ["кот,cat\nпёс,dog", "", "cat/dog"],
        ],
    );
}

#[test]
fn entries_may_stand_side_by_side_or_above_their_clues() {
    assert_asks(
        ReadSideBySide,
        &[
            ["cat - A pet\towl - A bird\ndog - Barks\then - Lays", "cat/dog", "cat/dog/owl/hen"],
            [
                "cat\tA small pet\towl\tA wise bird\ndog\tIt barks loudly\then\tIt lays eggs",
                "cat/dog",
                "cat/dog/owl/hen",
            ],
        ],
    );
    let cards = "cat\nA small pet\n\ndog\nIt barks at us\n\nowl\nA wise bird";
    assert_asks(
        MakeEveryLineAWord,
        &[[cards, "cat/dog/owl", "cat/A small pet/dog/It barks at us/owl/A wise bird"]],
    );
}

#[test]
fn a_sign_may_or_may_not_be_a_separator() {
    assert_asks(
        KeepWhole,
        &[
            [
                "Break a leg\nEasy come, easy go\nTime flies",
                "Break a leg/Easy come/Time flies",
                "Break a leg/Easy come, easy go/Time flies",
            ],
            [
                "Toy Story\nMission: Impossible\nStar Wars",
                "Toy Story/Mission/Star Wars",
                "Toy Story/Mission: Impossible/Star Wars",
            ],
            ["cat/a small pet\ndog/it barks", "cat/dog", "cat/a small pet/dog/it barks"],
            ["cat-a small pet\ndog-it barks", "cat/dog", "cat-a small pet/dog-it barks"],
        ],
    );
    assert_asks(
        Split,
        &[
            ["he/she\nand/or", "he/she/and/or", "he/and"],
            ["the 5120\nand 2301\nfor 977", "the 5120/and 2301/for 977", "the/and/for"],
        ],
    );
}

#[test]
fn a_row_unlike_the_rest_may_be_a_heading() {
    assert_asks(
        LeaveOut,
        &[
            ["Pets\ncat\ndog\nrat", "Pets/cat/dog/rat", "cat/dog/rat"],
            ["Pets\n\nCat\nDog\nRat", "Pets/Cat/Dog/Rat", "Cat/Dog/Rat"],
            ["PETS\ncat\ndog\n\nBIRDS\nowl\nhen", "PETS/cat/dog/BIRDS/owl/hen", "cat/dog/owl/hen"],
            ["1. cat\n2. dog\nowl", "cat/dog/owl", "cat/dog"],
            [
                "cat\ndog\nrat\nWrite each one twice",
                "cat/dog/rat/Write each one twice",
                "cat/dog/rat",
            ],
            ["Abba\nLevel 42\nQueen", "Abba/Level 42/Queen", "Abba/Queen"],
            [
                "Animal,Sound\ncat,a soft purr\ndog,a bark\nowl,a hoot",
                "Animal/cat/dog/owl",
                "cat/dog/owl",
            ],
        ],
    );
    assert_asks(
        Restore,
        &[
            ["cat\ndog: Barks\nowl: Hoots", "dog/owl", "cat/dog/owl"],
            ["Animal,Clue\ncat,A soft purr\ndog,A bark", "cat/dog", "Animal/cat/dog"],
        ],
    );
}

#[test]
fn what_stands_around_a_word_may_be_part_of_it() {
    assert_asks(DropRemarks, &[["cat (a pet)\ndog", "cat (a pet)/dog", "cat/dog"]]);
    assert_asks(KeepRemarks, &[["cat (n)\n(to) run", "cat/run", "cat (n)/(to) run"]]);
    assert_asks(
        DropMarkup,
        &[
            ["<b>cat</b>\tA pet\nsea&nbsp;lion", "<b>cat</b>/sea&nbsp;lion", "cat/sea lion"],
            ["cat\tIt&nbsp;purrs", "cat", "cat"],
            ["['cat', 'dog', 'owl']", "['cat'/'dog'/'owl']", "cat/dog/owl"],
        ],
    );
    assert_asks(DropMarkers, &[["512 the\n230 and", "512 the/230 and", "the/and"]]);
}

#[test]
fn a_column_of_categories_with_no_header_is_never_taken_for_the_words_unasked() {
    let merged =
        "Pets,cat,It purrs\n,dog,It barks\n,emu,It runs\nFood,pie,It is baked\n,jam,It spreads";
    for text in [merged.to_owned(), merged.replace(',', "\t")] {
        assert_eq!(words(&read(&text)), "cat/dog/emu/pie/jam", "{text}");
    }
    let each_its_own =
        "Space,comet,An icy body\nFood,bread,A baked loaf\nSport,tennis,A racket game";
    assert_asks(TakeOtherColumn, &[[each_its_own, "Space/Food/Sport", "comet/bread/tennis"]]);
    let answered = read_with(each_its_own, &read(each_its_own).doubts[0].yes);
    assert_eq!(answered.entries[0].clue, "An icy body");
}

#[test]
fn a_label_hides_neither_the_end_of_a_sentence_nor_a_word() {
    let sentence = "This week's words: badge, edge, bridge, dodge and fudge.";
    let start = "badge/edge/bridge/dodge";
    assert_asks(
        SplitIntoWords,
        &[[sentence, &format!("{start} and fudge."), &format!("{start}/fudge")]],
    );
    assert_eq!(questions(&read("badge\nedge\nbridge\nfudge\nBonus: knowledge")), [LeaveOut]);
}
