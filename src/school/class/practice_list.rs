//! Making the next list from the words that were missed.

use std::cmp::Reverse;

use crate::game::Language;
use crate::game::spelling::tidy_up_to;
use crate::lists::entry::ListEntry;
use crate::lists::list::{List, MAX_NAME_CHARACTERS};
use crate::lists::options::{Activity, ListOptions};
use crate::records::lists;
use crate::records::storage::{NoRoom, Storage, ids};
use crate::school::work::portfolio::id_for_results;
use crate::sorting::Order;

use super::mark_sheet::MarkSheet;
use super::markbook::Markbook;
use super::register::Who;

/// How many of a list's hardest words are shown, and make the next list.
pub const HARDEST: usize = 10;
/// The most that a list for chosen pupils has.
const LONGEST: usize = 20;

/// Gives the new list's id.
pub fn save_hardest(
    storage: &dyn Storage,
    sheet: &MarkSheet,
    name: &str,
) -> Result<String, NoRoom> {
    let hardest = sheet.hardest();
    save(
        storage,
        &Vec::from_iter(hardest.iter().take(HARDEST).map(|it| (it.word.as_str(), sheet))),
        sheet,
        name,
        &[],
    )
}

/// The words that most of `pupils` still miss, in the language of the first. Their names go in the
/// list's term, which its link leaves out. Gives its id, or `None` if they miss no word.
pub fn save_for(
    storage: &dyn Storage,
    book: &Markbook,
    pupils: &[String],
    name: &str,
) -> Option<Result<String, NoRoom>> {
    let mut words = Vec::<(&str, &MarkSheet, usize)>::new();
    for missed in pupils.iter().flat_map(|id| book.still_missed(id)) {
        match words.iter_mut().find(|(word, sheet, _)| {
            *word == missed.word && sheet.language == missed.sheet.language
        }) {
            Some((.., count)) => *count += 1,
            None => words.push((missed.word, missed.sheet, 1)),
        }
    }
    words.order_by_key(|&(.., count)| Reverse(count));
    let model = words.first()?.1;
    let words: Vec<_> = words
        .iter()
        .filter(|it| it.1.language == model.language)
        .take(LONGEST)
        .map(|it| (it.0, it.1))
        .collect();
    let pupils: Vec<_> = pupils.iter().filter_map(|id| book.pupil(id)).collect();
    Some(save(storage, &words, model, name, &pupils))
}

/// Each word keeps its clue, and the list takes `model`'s options, if those lists are saved here.
fn save(
    storage: &dyn Storage,
    words: &[(&str, &MarkSheet)],
    model: &MarkSheet,
    name: &str,
    pupils: &[&Who],
) -> Result<String, NoRoom> {
    let term = &*Vec::from_iter(pupils.iter().map(|it| it.label.as_str())).join(", ");
    let saved = lists::all(storage);
    let set = |sheet: &MarkSheet| {
        let is_named = |list: &&List| Some(&list.id) == sheet.list_id.as_ref();
        let has_its_words = |list: &&List| {
            list.name == sheet.name
                && sheet.is_called(&id_for_results(&list.as_played(), sheet.activity))
        };
        saved.iter().find(is_named).or_else(|| saved.iter().find(has_its_words))
    };
    let entry = |&(word, sheet): &(&str, &MarkSheet)| {
        let row = set(sheet).and_then(|list| list.entries.iter().find(|row| row.word == word));
        row.cloned().unwrap_or_else(|| ListEntry::new(word, ""))
    };
    let options = set(model).and_then(|list| list.options).unwrap_or_default();
    // It is for practice, which a test is not.
    let activity =
        if model.activity == Activity::Test { Activity::Spelling } else { model.activity };
    let list = List {
        id: ids::of_text(
            &Vec::from_iter([&*model.id, term].into_iter().chain(words.iter().map(|it| it.0)))
                .join("\n"),
        ),
        name: tidy_up_to(MAX_NAME_CHARACTERS, name),
        term: tidy_up_to(MAX_NAME_CHARACTERS, term),
        pupils: pupils.iter().map(|it| it.id.clone()).collect(),
        language: Language::from_code(&model.language).unwrap_or_default(),
        options: Some(ListOptions { activity, ..options }),
        ..List::default()
    };
    // The teacher may have made it before, and edited it since.
    if lists::load(storage, &list.id).is_none() {
        lists::save(storage, &list.clone().with(words.iter().map(entry)))?;
    }
    Ok(list.id)
}
