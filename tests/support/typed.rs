//! A list, as if it had been typed into the editor.

use hangman::game::Language;
use hangman::lists::import::{self, Source};
use hangman::lists::list::List;

pub fn list(id: &str, name: &str, language: Language, text: &str) -> List {
    let entries = import::read_unaided(&Source::of_lines(text), language, None).unwrap().entries;
    List { id: id.to_owned(), name: name.to_owned(), language, ..List::default() }.with(entries)
}
