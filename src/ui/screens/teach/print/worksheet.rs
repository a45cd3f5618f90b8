//! Words with blanks to fill in, and their answer key.

use crate::play::word_list::WordList;
use crate::school::worksheet::{Puzzle, Slot};
use crate::ui::screens::prelude::*;
use crate::words::entry::Entry;

use super::heading::heading;

pub fn sheets(list: &WordList) -> impl IntoView + use<> {
    let language = list.language;
    let answer = |Entry { secret, clue }: &Entry| {
        view! { <li><b>{secret.text().to_owned()}</b> " " <bdi>{clue.clone()}</bdi></li> }
    };
    view! {
        <section class="sheet worksheet">
            {heading(list, t!("print.fill-in"))}
            <ol lang=language.code() dir=language.direction() translate="no">{Puzzle::all(&list.entries).into_iter().map(puzzle).collect_view()}</ol>
        </section>
        <section class="sheet answer-key">
            <h2>{t!("print.answer-key", name = labels::list(&list.name))}</h2>
            <ol lang=language.code() dir=language.direction() translate="no">{list.entries.iter().map(answer).collect_view()}</ol>
        </section>
    }
}

fn puzzle(Puzzle { clue, words, letter_bank }: Puzzle) -> impl IntoView {
    let place = |place| {
        let letter = if let Slot::Given(letter) = place { Some(letter) } else { None };
        view! { <i>{letter}</i> }
    };
    let word =
        |places: Vec<_>| view! { <span>{places.into_iter().map(place).collect_view()}</span> };
    let letters = String::from_iter(letter_bank.iter().flat_map(|&letter| [' ', letter]));
    let bank = letters.get(1..).map(|letters| {
        view! { " " <bdi class="letter-bank">{t!("print.letter-bank", letters = letters)}</bdi> }
    });
    view! {
        <li>
            <div class="puzzle">
                <p class="places">{words.into_iter().map(word).collect_view()}</p>
                <p dir="auto">{clue} {bank}</p>
            </div>
        </li>
    }
}
