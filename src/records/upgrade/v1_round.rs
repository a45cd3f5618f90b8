//! A round as version 1 wrote it.

use crate::game::Rules;
use crate::records::record::Record;
use crate::records::record::mode::Mode;
use crate::records::storage::{Storage, fields};

const FINISHED: &str = "hangman.v1.round.";

/// The id of the finished round that `key` is an old key for.
pub fn id_in(key: &str) -> Option<&str> {
    key.strip_prefix(FINISHED)
}

pub fn find(storage: &dyn Storage, id: &str) -> Option<Record> {
    decode(id, &storage.get(&[FINISHED, id].concat())?).filter(Record::is_finished)
}

/// A round has the first ten fields of today's, with the mode and the rules as initials.
pub fn decode(id: &str, line: &str) -> Option<Record> {
    let mut fields: [String; 10] = fields::split(line)?;
    let mode = match fields[3].as_str() {
        "s" => Mode::Solo,
        "d" => Mode::Daily,
        "t" => Mode::TwoPlayer,
        "l" => Mode::List,
        "c" => Mode::Challenge,
        "e" => Mode::Evil,
        _ => return None,
    };
    let rules = match fields[5].as_str() {
        "c" => Rules::Classic,
        "t" => Rules::TenTries,
        "a" => Rules::AllOrNothing,
        _ => return None,
    };
    (fields[3], fields[5]) = (mode.id().to_owned(), rules.id().to_owned());
    Record::from_fields(id, &fields)
}
