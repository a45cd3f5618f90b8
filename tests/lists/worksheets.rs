//! Lists that were laid out for a page.

use super::{assert_clean, pairs, read, words};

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
fn headings_among_the_words_are_left_out_and_can_be_restored() {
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
        let [doubt] = &list.doubts[..] else { panic!("{text}: {:?}", list.doubts) };
        let restored = super::read_with(text, &doubt.yes);
        assert_eq!(restored.entries.len(), 6 + doubt.examples.len(), "{text}");
    }
}

#[test]
fn a_phrase_below_each_sections_name_is_asked_about() {
    let list = read("Lesson 1\nshort a\ncat\nhat\nLesson 2\nshort e\nbed\nhen");
    assert_eq!(list.doubts[0].examples, ["short a", "short e"]);
}

#[test]
fn the_title_is_the_first_heading_that_is_not_to_be_filled_in() {
    let list = read("Name: ______\nSpelling Week 3\n1. caught\n2. taught\nBonus:\n3. author");
    assert_eq!(list.title.as_deref(), Some("Spelling Week 3"));
}
