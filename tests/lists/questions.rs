//! Lists that can be read in two ways.

use hangman::game::Language::English;
use hangman::lists::import::{self, Cut, Layout, Reading, Source};

use super::{asks, assert_clean, pairs, read, words};

/// Each text asks, and gives the first words until one press gives the second.
#[track_caller]
fn assert_asks(cases: &[[&str; 3]]) {
    let fault = |&[text, first, second]: &[&str; 3]| {
        let answered = |it: &import::Alternative| {
            let list =
                import::read_unaided(&Source::of_lines(text), English, Some(&it.reading)).unwrap();
            assert!(!asks(&list), "{text:?}");
            words(&list)
        };
        let (list, answers) = (read(text), Vec::from_iter(read(text).doubt().map(answered)));
        let is_right =
            answers.first().is_some_and(|it| it == first) && answers.iter().any(|it| it == second);
        (!is_right).then(|| format!("{text:?} gave {} {answers:?}\n", words(&list)))
    };
    let faults: String = cases.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn columns_of_single_words_may_all_be_words() {
    assert_asks(&[
        ["cat\thit\ndog\tran\nowl\tsat", "cat/dog/owl", "cat/dog/owl/hit/ran/sat"],
        ["cat    hit\ndog    ran\nowl", "cat/dog/owl", "cat/dog/owl/hit/ran"],
        ["cat,dog,owl\nhit,ran,sat", "cat/dog/owl/hit/ran/sat", "cat/hit"],
        ["cat dog owl hen", "cat/dog/owl/hen", "cat dog owl hen"],
        ["Pets;Birds\ncat;owl\ndog;hen", "cat/dog", "cat/dog/owl/hen"],
        ["Pets: cat, dog, rat\nBirds: owl, hen, tit", "cat/dog/rat/owl/hen/tit", "Pets/Birds"],
    ]);
}

#[test]
fn words_on_one_line_may_be_separate_or_answers_to_one_entry() {
    assert_asks(&[
        [
            "there / their / they're\nto / too / two",
            "there+their+they're/to+too+two",
            "there/their/they're/to/too/two",
        ],
        [
            "go - went - gone\nsee - saw - seen",
            "go/went/gone/see/saw/seen",
            "go+went+gone/see+saw+seen",
        ],
        ["cat\nthere / their\ndog\nowl", "cat/there+their/dog/owl", "cat/there/their/dog/owl"],
    ]);
}

#[test]
fn the_words_may_be_in_another_column_or_have_the_sign_in_them() {
    assert_asks(&[
        ["It purrs a lot\tcat\nIt barks at us\tdog", "It purrs a lot/It barks at us", "cat/dog"],
        ["Space,comet,An icy body\nFood,bread,A baked loaf", "Space/Food", "comet/bread"],
        [
            "Toy Story\nMission: Impossible\nStar Wars",
            "Toy Story/Mission/Star Wars",
            "Toy Story/Mission: Impossible/Star Wars",
        ],
        ["Deutsch\nbread\ncheese", "bread/cheese", "Deutsch/bread/cheese"],
    ]);
}

#[test]
fn what_is_plain_enough_is_not_asked() {
    assert_clean(
        "cat/dog/owl/hen",
        &[
            "Pets,cat\nPets,dog\nBirds,owl\nBirds,hen",
            "Pets\tcat\n\tdog\nBirds\towl\n\then",
            "Pets,cat,It purrs\n,dog,It barks\nBirds,owl,It hoots\n,hen,It lays",
            "Pets - cat - Purrs\nPets - dog - Barks\nPets - owl - Hoots\nPets - hen - Lays",
            "cat - A pet\towl - A bird\ndog - Barks\then - Lays",
            "cat\tA small pet\towl\tA wise bird\ndog\tIt barks loudly\then\tIt lays eggs",
            "cat\nA small pet\ndog\nIt barks at us\nowl\nA wise bird\nhen\nIt lays eggs",
            "cat/a small pet\ndog/it barks at us\nowl/a wise bird\nhen/it lays eggs",
            "This week's words: cat, dog, owl and hen.",
            "cat\tdog\towl\then",
        ],
    );
    assert_clean("cat/dog/owl/hit/ran/sat", &["cat, dog, owl,\nhit, ran, sat"]);
    let line =
        "anchor bottle candle dragon engine forest garden hammer island jacket kitten ladder";
    assert_clean(&line.replace(' ', "/"), &[line]);
    assert_clean("cat/dog/owl/hen/hit/ran/sat/led", &["cat\tdog\towl\then\nhit\tran\tsat\tled"]);
}

#[test]
fn any_columns_can_be_chosen() {
    let text = "Word,Clue,Example\ncat,A pet,The cat sat";
    assert_eq!(read(text).columns, ["Word", "Clue", "Example"]);
    let chosen = |word, clue| {
        let reading = Reading {
            cut: Cut::Delimiter(','),
            has_header: true,
            layout: Layout::Columns { word, clue },
        };
        import::read_unaided(&Source::of_lines(text), English, Some(&reading)).unwrap()
    };
    assert_eq!(pairs(&chosen(0, Some(2))), [("cat", "The cat sat")]);
    assert_eq!(pairs(&chosen(1, None)), [("A pet", "")]);
}
