//! An entry's several right answers, and the articles that they may begin with.

use crate::game::Language;
use crate::game::spelling::tidy;

use super::marking::{Marker, audible};

/// Each doubles the number of answers.
const MOST_OPTIONAL_PARTS: usize = 3;

/// Every answer that `text` stands for, the fullest first: `bike / cycle`, `(to) run`.
pub fn forms(text: &str) -> Vec<String> {
    let mut forms: Vec<_> = text.split(" / ").map(str::to_owned).collect();
    for _ in 0..MOST_OPTIONAL_PARTS {
        forms = forms.into_iter().flat_map(with_and_without).collect();
    }
    forms.iter().map(|it| tidy(it)).filter(|it| it.contains(char::is_alphanumeric)).collect()
}

fn with_and_without(form: String) -> Vec<String> {
    match form.split_once('(').and_then(|(before, rest)| Some((before, rest.split_once(')')?))) {
        Some((before, (part, after))) => {
            vec![[before, part, after].concat(), [before, after].concat()]
        }
        None => vec![form],
    }
}

/// The same for a translation, which no import has taken apart: `bike; cycle`, `bike/cycle`.
pub fn translations(text: &str) -> Vec<String> {
    // Not the ending of `cansado/a`, nor the choice inside `he/she eats`.
    let has_whole_words =
        |it: &str| !it.contains(' ') && it.split('/').all(|it| it.chars().count() > 2);
    let parted =
        |it: &str| if has_whole_words(it) { it.replace('/', " / ") } else { it.to_owned() };
    text.split(';').flat_map(|it| forms(&parted(it.trim()))).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArticleSlip {
    Missing,
    Wrong,
}

/// For a wrong attempt that is right in all but its article.
pub fn article_slip(marker: Marker, answer: &str, typed: &str) -> Option<ArticleSlip> {
    let [answer, typed] = [answer, typed].map(audible);
    let noun = after_article(marker.language, &answer)?;
    match after_article(marker.language, &typed) {
        None => marker.is_right(noun, &typed).then_some(ArticleSlip::Missing),
        Some(theirs) => marker.is_right(noun, theirs).then_some(ArticleSlip::Wrong),
    }
}

fn after_article(language: Language, text: &str) -> Option<&str> {
    let first = text.split_inclusive([' ', '\'']).next()?;
    let small: String = first.trim_end().chars().map(|it| language.small(it)).collect();
    articles(language).split(' ').any(|it| it == small).then(|| &text[first.len()..])
}

fn articles(language: Language) -> &'static str {
    match language.code() {
        "ca" => "el la l' els les un una",
        "da" | "nb" => "en ei et",
        "de" => "der die das den dem des ein eine einen",
        "el" => "ο η το οι τα ένας μία μια ένα",
        "en" => "the a an",
        "es" => "el la los las un una unos unas",
        "fr" => "le la l' les un une des du",
        "hu" => "a az egy",
        "it" => "il lo la l' i gli le un uno una un'",
        "nl" => "de het een",
        "pt" => "o a os as um uma uns umas",
        "ro" => "un o",
        "sv" => "en ett",
        _ => "",
    }
}
