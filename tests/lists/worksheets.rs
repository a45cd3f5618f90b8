//! Lists that were laid out for a page.

use super::{asks, assert_clean, pairs, read, words};

const SIX: &str = "caught/taught/naughty/daughter/August/author";

#[test]
fn numbered_columns_are_read_in_order() {
    assert_clean(
        SIX,
        &[
            "1. caught\t4. daughter\n2. taught\t5. August\n3. naughty\t6. author",
            "1) caught      4) daughter\n2) taught      5) August\n3) naughty     6) author",
            "1. caught 3. naughty 5. August\n2. taught 4. daughter 6. author",
            "1.\tcaught\t2.\ttaught\n3.\tnaughty\t4.\tdaughter\n5.\tAugust\t6.\tauthor",
            "1,caught,4,daughter\n2,taught,5,August\n3,naughty,6,author",
            "1 caught\t5 August\n2 taught\t6 author\n3 naughty\n4 daughter",
            "1. caught 2. taught 3. naughty 4. daughter 5. August 6. author",
            "Week 4\n1. caught ______   4. daughter ______\n2. taught ______   5. August ______\n\
         3. naughty ______   6. author ______",
            "Name ______   Date ______\n1) caught   4) daughter\n2) taught   5) August\n3) naughty   6) author",
            "11 caught\n12 taught\n13 naughty\n14 daughter\n15 August\n16 author",
        ],
    );
    let list = read("1. cat - A pet\t3. owl - A bird\n2. dog - Barks\t4. hen - Lays");
    assert_eq!(
        pairs(&list),
        [("cat", "A pet"), ("dog", "Barks"), ("owl", "A bird"), ("hen", "Lays")]
    );
}

#[test]
fn what_plainly_heads_a_page_is_left_out_without_a_question() {
    assert_clean(
        SIX,
        &[
            "Year 3 spellings\ncaught\ntaught\nnaughty\ndaughter\nAugust\nauthor",
            "Name ________\nDate: __/__/__\ncaught\ntaught\nnaughty\n-----\ndaughter\nAugust\nauthor",
            "Week 4: caught, taught, naughty, daughter, August, author",
            "Week 4: caught, taught, naughty\nWeek 5: daughter, August, author",
            "caught • taught • naughty • daughter • August • author",
            "Spelling words: caught, taught, naughty, daughter, August, author",
        ],
    );
}

#[test]
fn headings_among_the_words_are_left_out() {
    for text in [
        "Unit 2\nWords with au, augh, and aw\n1. caught\n2. taught\n3. naughty\nExtra\n4. daughter\n\n\
         Unit 3\nMore of them\n1. August\n2. author",
        "Name: ______ Class: ____\nLearn these by Friday.\n• caught\n• taught\n• naughty\nTricky words:\n\
         • daughter\n• August\n• author",
        "Week 1\ncaught\ntaught\nnaughty\nWeek 2\ndaughter\nAugust\nauthor",
        "Group A\ncaught\ntaught\nnaughty\nGroup B\ndaughter\nAugust\nauthor\nWrite each one twice.",
        "Verbs:\ncaught\ntaught\n\nOthers:\nnaughty\ndaughter\nAugust\nauthor",
        "Verbs\ncaught - got hold of\ntaught - gave a lesson\n\nOthers\nnaughty - not good\n\
         daughter - a girl\nAugust - a month\nauthor - a writer",
    ] {
        let list = read(text);
        assert_eq!(words(&list), SIX, "{text}");
        assert!(!asks(&list) && list.left_out.len() > 1, "{text}");
    }
}

#[test]
fn a_row_that_is_unlike_the_rest_is_no_word() {
    assert_clean(
        "cat/dog/rat",
        &[
            "Pets\n\ncat\ndog\nrat",
            "PETS\ncat\ndog\n\nPESTS\nrat",
            "cat\ndog\nrat\nWrite each one twice",
            "Animal,Sound\ncat,a soft purr\ndog,a bark\nrat,a squeak",
            "Animal,Clue\ncat,A soft purr\ndog,A bark\nrat,A squeak",
            "Contents\nPets ..... 1\nPests ..... 2\n\ncat\ndog\nrat",
            "1. cat\n2. dog\nrat",
            "Spellings\tMonday\tTuesday\ncat\t\t\ndog\t\t\nrat\t\t\nScore\t/3\t/3\nParent signature",
            "Hi all,\n\nThis week's spellings are: cat, dog, and rat.\n\nThanks,\nMr Jones",
            "1. cat   3. rat\n2. dog",
            "cat (n.)\na small pet\nEx: It purrs.\n\ndog (n.)\na loud pet\nEx: It barks.\n\nrat (n.)\nno pet at all\nEx: It gnaws.",
            "Spelling Test Friday\nInstructions: write each word three times.\n\ncat\ndog\nrat\n\nGood luck!",
        ],
    );
}

#[test]
fn the_title_is_the_first_heading_that_is_not_to_be_filled_in() {
    let list = read("Name: ______\nSpelling Week 3\n1. caught\n2. taught\nBonus:\n3. author");
    assert_eq!(list.title.as_deref(), Some("Spelling Week 3"));
}
