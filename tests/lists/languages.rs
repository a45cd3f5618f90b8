//! What a list's language has to do with how it is read.

use hangman::game::Language::{self, Dutch, English, French, Polish, Russian, Spanish};
use hangman::lists::import::{self, Context, Import, KnownWords, LanguageNames, Source};
use hangman::words::languages::suggested_by;

use super::{asks, words};

/// The browser has these from `Intl.DisplayNames`.
fn names_of(code: &str) -> Vec<String> {
    let names: &[&str] = match code {
        "en" => &["inglés", "Engels"],
        "fr" => &["French", "Frans"],
        "es" => &["Spanish"],
        _ => &[],
    };
    names.iter().map(|it| it.to_string()).collect()
}

fn read_in(language: Language, text: &str, known: &str) -> Import {
    let (dictionary, language_names) = (&KnownWords::new(known), &LanguageNames::new(names_of));
    import::read(&Source::of_lines(text), Context { language, dictionary, language_names }, None)
        .unwrap()
}

#[test]
fn a_languages_name_or_code_is_a_header_and_the_chosen_language_picks_the_column() {
    for (language, text, expected) in [
        (French, "francais\nchien\nmaison", "chien/maison"),
        (Polish, "pl\nkotek\nżółw", "kotek/żółw"),
        (French, "Frans;Nederlands\nchien;hond\nmaison;huis", "chien/maison"),
        (Dutch, "Frans;Nederlands\nchien;hond\nmaison;huis", "hond/huis"),
        (Spanish, "unidad,ingles,espanol\n1,to swim,nadar\n2,the sea,el mar", "nadar/el mar"),
        (Polish, "en,pl\nhouse,dom\nwood,las", "dom/las"),
        (Spanish, "word_en,word_es\nhouse,casa\nmoon,luna", "casa/luna"),
        (Russian, "cat;кот\nhouse;дом", "кот/дом"),
        (English, "кот;cat\nдом;house", "cat/house"),
        (French, "de\nla\nle\nun", "de/la/le/un"),
    ] {
        let list = read_in(language, text, "");
        assert_eq!((words(&list).as_str(), asks(&list)), (expected, false), "{text}");
    }
}

#[test]
fn a_header_gives_the_languages_of_the_words_and_of_the_clues() {
    let list = read_in(English, "Frans;Nederlands\nchien;hond\nmaison;huis", "");
    assert_eq!((list.language, list.entries[0].clue_language), (Some(French), Some(Dutch)));
}

#[test]
fn with_no_header_the_dictionary_picks_the_column() {
    let text = "dog\tperro\nhouse\tcasa\nmoon\tluna\nwater\tagua\nbread\tpan";
    assert_eq!(
        words(&read_in(Spanish, text, "perro\ncasa\nluna\nagua\npan")),
        "perro/casa/luna/agua/pan"
    );
    let english = read_in(English, text, "dog\nhouse\nmoon\nwater\nbread\npan");
    assert_eq!((words(&english).as_str(), asks(&english)), ("dog/house/moon/water/bread", false));
    let defined =
        read_in(English, "quokka: animal\nukulele: music\nzydeco: dance", "animal\nmusic\ndance");
    assert_eq!((words(&defined).as_str(), asks(&defined)), ("quokka/ukulele/zydeco", false));
}

#[test]
fn letters_that_many_words_share_suggest_their_language() {
    let suggested = |words: &str| suggested_by(&Vec::from_iter(words.split(' ')), English, English);
    assert_eq!(suggested("żółw kot źrebię dom gęś las"), Some(Polish));
    assert_eq!(suggested("кот дом"), Some(Russian));
    assert_eq!(suggested("café cat dog"), None);
    assert_eq!(suggested("İzmir Gdańsk Wrocław Tromsø Constanța"), None);
}
