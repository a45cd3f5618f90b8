//! A wrong attempt against the right spelling.

use crate::game::Language;
use crate::game::spelling::is_in_capitals;
use crate::school::marking::LetterPair;
use crate::school::work::task::Task;
use crate::text::labels::place_name;
use crate::ui::screens::prelude::*;
use crate::words::inscription::keep_numbers_in_order;

#[component]
pub fn Correction(task: Task, typed: String) -> impl IntoView {
    let column = |LetterPair { typed, right, is_same }| {
        // A space that is struck out would look like a hyphen.
        let [typed, right] =
            [typed, right].map(|it| if it == Some(' ') && !is_same { Some('␣') } else { it });
        view! { <span class:differs=!is_same><i>{typed}</i><b>{right}</b></span> }
    };
    let (word, mut columns) = task.correction(&typed);
    let (count, language) = (columns.len().to_string(), task.marker.language);
    keep_numbers_in_order(&mut columns, language, |it| it.right.or(it.typed));
    let spoken = t!(
        "spelling.correction",
        letters = letter_by_letter(word, language),
        typed = letter_by_letter(&typed, language),
        word = word
    );
    view! {
        <div class="corrected" aria-hidden="true" lang=language.code() dir=language.direction() translate="no">
            <p class="look">{word.to_owned()}</p>
            <div class="correction" style=("--columns", count)>{columns.into_iter().map(column).collect_view()}</div>
        </div>
        <p class="visually-hidden">{spoken}</p>
    }
}

/// For a screen reader, which would say a word and its misspelling alike.
pub fn letter_by_letter(text: &str, language: Language) -> String {
    let name = |letter: char| match letter {
        _ if letter.is_uppercase() && !is_in_capitals(text) => {
            t!("spelling.capital", letter = letter)
        }
        // Its capital would be that of σ.
        'ς' => letter.to_string(),
        _ => place_name(language.capital(letter)),
    };
    text.chars().map(name).collect::<Vec<_>>().join(", ")
}
