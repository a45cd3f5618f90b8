//! The teacher's side of handing in: taking results from pasted text, and setting the next list.

use crate::game::Language;
use crate::game::spelling::tidy_up_to;
use crate::links::envelope::LinkError;
use crate::links::result;
use crate::lists::entry::ListEntry;
use crate::lists::list::{List, MAX_NAME_CHARACTERS};
use crate::lists::options::ListOptions;
use crate::play::word_list::WordList;
use crate::records::lists;
use crate::records::storage::{NoRoom, Storage, ids};

use super::mark_sheet::MarkSheet;
use super::work::portfolio::id_for_results;

pub const MAX_PASTED_BYTES: usize = 2 * 1024 * 1024;
/// How many of the hardest words are shown, and make the next list.
pub const HARDEST: usize = 10;

/// What came of a paste.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    pub added: usize,
    pub already_here: usize,
    pub without_room: usize,
    /// Each with its line, counted from 1.
    pub refused: Vec<(usize, LinkError)>,
    /// The id of the list that the last result is filed under.
    pub list: Option<String>,
}

/// Files every result link in `text`, or gives `None` if it is too long to look through.
pub fn take_in(storage: &dyn Storage, text: &str) -> Option<Intake> {
    if text.len() > MAX_PASTED_BYTES {
        return None;
    }
    let mut intake = Intake::default();
    for (text, line) in text.lines().zip(1..) {
        for payload in result::payloads_in(text) {
            match result::decode(payload).map(|result| (result.file(storage), result.id)) {
                Err(error) => intake.refused.push((line, error)),
                Ok((Err(NoRoom), _)) => intake.without_room += 1,
                Ok((Ok(is_new), list)) => {
                    *if is_new { &mut intake.added } else { &mut intake.already_here } += 1;
                    intake.list = Some(list);
                }
            }
        }
    }
    Some(intake)
}

/// Saves the hardest words as a list, and gives its id. If the list that was set is saved here,
/// they keep its clues and options.
pub fn save_hardest(
    storage: &dyn Storage,
    sheet: &MarkSheet,
    name: &str,
) -> Result<String, NoRoom> {
    let result = sheet.latest();
    let language = Language::from_code(&result.language).unwrap_or_default();
    let set = (lists::all(storage).into_iter().filter(|list| list.name == result.list))
        .map(WordList::from)
        .find(|list| id_for_results(&list.as_list(), result.activity) == result.id);
    let words: Vec<_> = sheet.hardest().into_iter().take(HARDEST).map(|it| it.word).collect();
    let entry = |word: &String| {
        set.as_ref()
            .and_then(|it| it.row_of(word))
            .cloned()
            .unwrap_or_else(|| ListEntry::new(word, ""))
    };
    let options = set.as_ref().and_then(|list| list.options).unwrap_or_default();
    let list = List {
        id: ids::of_text(&[result.id.clone(), words.join("\n")].concat()),
        name: tidy_up_to(MAX_NAME_CHARACTERS, name),
        language,
        options: Some(ListOptions { activity: result.activity, ..options }),
        ..List::default()
    };
    // The teacher may have made it before, and edited it since.
    if lists::load(storage, &list.id).is_none() {
        lists::save(storage, &list.clone().with(words.iter().map(entry)))?;
    }
    Ok(list.id)
}
