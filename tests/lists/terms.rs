//! Text that holds a list for each week.

use super::{asks, pairs, parts, read, source};

pub const WEEKS: [&str; 3] =
    ["Week 1: ship shop shut", "Week 2: chat chin chop rich", "Week 3: thin moth ship"];

#[test]
fn a_heading_a_row_or_a_column_for_each_week_gives_a_list_of_each() {
    let faults: Vec<_> = [
        "Year 2 spellings\n\nWeek 1\nship\nshop\nshut\n\nWeek 2\nchat\nchin\nchop\nrich\n\nWeek 3\nthin\nmoth\nship",
        "Week 1:\nship, shop, shut\nWeek 2:\nchat, chin, chop, rich\nWeek 3:\nthin, moth, ship",
        "Week 1: ship, shop, shut\nWeek 2: chat, chin, chop and rich.\nWeek 3: thin, moth, ship",
        "Week 1: ship shop shut\nWeek 2: chat chin chop rich\nWeek 3: thin moth ship",
        "Week 1\tWeek 2\tWeek 3\nWords with sh\tWords with ch\tth and sh\nship\tchat\tthin\nshop\tchin\tmoth\nshut\tchop\tship\n\trich\t",
        "Week 1,sh sound,ship,shop,shut,\nWeek 2,ch sound,chat,chin,chop,rich\nWeek 3,th sound,thin,moth,ship,",
        "Week 1\n1. ship\n2. shop\nBonus: shut\nWeek 2\n1. chat\n2. chin\nChallenge words: chop, rich\nWeek 3\n1. thin\n2. moth\n3. ship",
        "Week,No.,Word\nWeek 1,1,ship\n,2,shop\n,3,shut\nWeek 2,1,chat\n,2,chin\n,3,chop\n,4,rich\nWeek 3,1,thin\n,2,moth\n,3,ship",
        r#"{"weeks": [{"week": 1, "focus": "sh", "words": ["ship", "shop", "shut"]}, {"week": 2, "words": ["chat", "chin", "chop", "rich"]},
            {"week": 3, "words": ["thin", "moth", "ship"]}]}"#,
        "Week 1 - ship, shop, shut\nWeek 2 - chat, chin, chop, rich\nWeek 3 - thin, moth, ship",
        "## Week 1\n- ship\n- shop\n- shut\n## Week 2\n- chat\n- chin\n- chop\nBonus\n- rich\n## Week 3\n- thin\n- moth\n- ship",
        "Week\tFocus\tWords\nWeek 1\tsh\tship, shop, shut\nWeek 2\tch\tchat, chin, chop, rich\nWeek 3\tth and sh\tthin, moth, ship",
        "Week\tFocus\tSpellings\n1\tsh\tship, shop, shut\n2\tch\tchat, chin, chop, rich\n3\tth\tthin, moth, ship",
        "Week 1,ship,shop,shut,\nWeek 2,chat,chin,chop,rich\nWeek 3,thin,moth,ship,",
        "Week,Word 1,Word 2,Word 3,Word 4\n1,ship,shop,shut,\n2,chat,chin,chop,rich\n3,thin,moth,ship,",
        "Week 1\tWeek 2\tWeek 3\nship\tchat\tthin\nshop\tchin\tmoth\nshut\tchop\tship\n\trich\t",
        "Autumn term,,,\nNo,Week 1,Week 2,Week 3\n1,ship,chat,thin\n2,shop,chin,moth\n3,shut,chop,ship\n4,,rich,",
        "Week 1,Week 2\nship,chat\nshop,chin\nshut,chop\n,rich\n\nWeek 3,\nthin,\nmoth,\nship,",
        "week,word\n1,ship\n1,shop\n1,shut\n2,chat\n2,chin\n2,chop\n2,rich\n3,thin\n3,moth\n3,ship",
        "Week 1\tship\n\tshop\n\tshut\nWeek 2\tchat\n\tchin\n\tchop\n\trich\nWeek 3\tthin\n\tmoth\n\tship",
        r#"{"Week 1": ["ship", "shop", "shut"], "Week 2": ["chat", "chin", "chop", "rich"], "Week 3": ["thin", "moth", "ship"]}"#,
    ]
    .iter()
    .map(|text| (text, read(text)))
    .filter(|(_, list)| parts(list).iter().map(|it| it.replace("week", "Week")).ne(WEEKS) || asks(list))
    .map(|(text, list)| format!("{text:?} gave {:?} {}\n", parts(&list), asks(&list)))
    .collect();
    assert!(faults.is_empty(), "{}", faults.concat());
}

#[test]
fn weeks_side_by_side_may_each_have_clues() {
    for second_row in ["", "Word,Clue,Word,Clue\n"] {
        let list = read(&format!(
            "Week 1,,Week 2,\n{second_row}ship,It sails away,chat,A little talk\nshop,It sells things,chin,Below your mouth"
        ));
        assert_eq!(parts(&list), ["Week 1: ship shop", "Week 2: chat chin"], "{second_row}");
        assert_eq!(pairs(&list)[2], ("chat", "A little talk"));
    }
}

#[test]
fn themes_are_lists_too_and_no_part_names_the_whole() {
    let list = read("Pets\ncat\ndog\n\nTrees\noak\nelm");
    assert_eq!(
        (parts(&list), list.title),
        (vec!["Pets: cat dog".into(), "Trees: oak elm".into()], None)
    );
}

#[test]
fn one_list_offers_no_parts() {
    for text in [
        "Week 1\nship\nshop",
        "Week 1\nship\nshop\nChallenge words\nshould\nshoulder",
        "Kind,Word\nA,ship\nB,shop",
    ] {
        assert_eq!(parts(&read(text)), [""; 0], "{text}");
    }
}

#[test]
fn markdown_gives_its_tables_and_lists_and_not_its_notes() {
    let text = "---\ntitle: x\n---\n# Term\n\nLearn these at home, a few at a time.\n\n## Week 1\n\n| Word | Clue |\n|---|---|\n\
        | **sh**ip | It [sails](x.html) |\n| shop | |\n| `shut` | Not open |\n\n## Week 2\n\n1. chat\n2. chin\n3. *chop*\n4. rich\n\n\
        ## Week 3\n\n- [ ] thin\n- [x] moth\n- ship\n";
    let list = hangman::lists::import::read_unaided(
        &source("term.md", text).unwrap(),
        Default::default(),
        None,
    )
    .unwrap();
    assert_eq!((parts(&list), asks(&list)), (WEEKS.map(String::from).to_vec(), false));
    assert_eq!((pairs(&list)[0], list.title.as_deref()), (("ship", "It sails"), Some("Term")));
}
