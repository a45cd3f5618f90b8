//! Taking results in from pasted text, or from what a camera has read.

use crate::links::envelope::LinkError;
use crate::links::result;
use crate::records::results::PupilResult;
use crate::records::storage::{NoRoom, Storage};

use super::filing;

/// More is refused before it is looked through.
pub const MAX_PASTED_BYTES: usize = 2 * 1024 * 1024;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    pub added: usize,
    pub already_here: usize,
    pub without_room: usize,
    /// Each with its line, counted from 1.
    pub refused: Vec<(usize, LinkError)>,
    /// The last that was added, or was here already.
    pub last: Option<PupilResult>,
}

/// Files every result link in `text`.
pub fn take_in(storage: &dyn Storage, text: &str) -> Intake {
    file_all(storage, result::find_in(text))
}

pub fn file_all(
    storage: &dyn Storage,
    links: Vec<(usize, Result<PupilResult, LinkError>)>,
) -> Intake {
    let mut intake = Intake::default();
    for (line, link) in links {
        match link.map(|result| (result.file(storage), result)) {
            Err(error) => intake.refused.push((line, error)),
            Ok((Err(NoRoom), _)) => intake.without_room += 1,
            Ok((Ok(is_new), result)) => {
                *if is_new { &mut intake.added } else { &mut intake.already_here } += 1;
                intake.last = Some(result);
            }
        }
    }
    if intake.added > 0 {
        filing::settle(storage);
    }
    intake
}
