//! Putting a name to a piece of work, and making its link.
//!
//! The name says whose the work is. If that is not its owner, the work goes to a new player, and
//! the pupil is asked whether they are also anyone who is here already.

use crate::links::result;
use crate::lists::options::Activity;
use crate::play::device::Device;
use crate::records::players::name_of;
use crate::records::players::names::{self, NameError};
use crate::records::players::roster::Roster;
use crate::records::results::{MAX_ANSWERS, PupilResult, WordResult, WorkOrigin};
use crate::records::storage::Storage;
use crate::records::work::Work;
use crate::words::entry::Entry;

use super::lookalikes::Lookalike;
use super::naming;
use super::portfolio::Portfolio;
use super::turns::is_unnamed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HandInError {
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("the result is too long for a link")]
    TooLong,
    #[error("the work has been deleted")]
    Gone,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Signing {
    /// The key of the earliest try that had no name until now. The teacher wants that one first.
    pub to_show: String,
    /// Other players who may be this pupil.
    pub lookalikes: Vec<Lookalike>,
}

/// The payload of a signed work's result link. The same work always gives the same one.
pub fn payload(storage: &dyn Storage, work: &Work) -> Option<String> {
    work.signed.as_ref()?;
    let mut result = Portfolio::around(storage, work).result(work)?;
    if let Some((origin, card)) =
        result.work.as_mut().zip(Roster::load(storage).card_of(&work.owner))
    {
        origin.owner = card;
    }
    result::encode(&result)
}

/// Whether a pupil who got every word a little wrong could still hand the list in.
pub fn is_possible(entries: &[Entry], activity: Activity) -> bool {
    let answer = |entry: &Entry| {
        let word = entry.secret.text().to_owned();
        let typed = word
            .chars()
            .skip(1)
            .chain(word.chars().take(1))
            .filter(|_| activity.is_typed())
            .collect();
        WordResult { word, is_right: false, typed }
    };
    let answers: Vec<_> = entries.iter().take(MAX_ANSWERS + 1).map(answer).collect();
    let work =
        Some(WorkOrigin { seen_words: (0..answers.len()).collect(), ..WorkOrigin::default() });
    result::encode(&PupilResult { answers, work, ..PupilResult::default() }).is_some()
}

/// What the owner of `work` signs as, which is empty if they have yet to say.
pub fn usual_name(storage: &dyn Storage, work: &Work) -> String {
    let owner = name_of(storage, &work.owner);
    match &work.signed {
        Some((name, _)) => name.clone(),
        None if is_unnamed(&owner) => String::new(),
        None => names::unnumbered(&owner).to_owned(),
    }
}

/// Signs the complete work under `key`, and its owner's other tries that have no name.
pub fn sign(
    device: &dyn Device,
    key: &str,
    typed_name: &str,
    guest: &str,
) -> Result<Signing, HandInError> {
    let (storage, name) = (device.storage(), names::checked(typed_name, guest)?);
    let work = Work::at(storage, key).ok_or(HandInError::Gone)?;
    let latest = Portfolio::around(storage, &work)
        .0
        .iter()
        .filter_map(|it| Some(it.signed.as_ref()?.1))
        .max();
    let signed = Some((name.clone(), device.now().max(latest.unwrap_or(0).saturating_add(1))));
    payload(storage, &Work { signed: signed.clone(), ..work.clone() })
        .ok_or(HandInError::TooLong)?;

    let companions =
        Portfolio::around(storage, &work).0.into_iter().filter(|it| it.signed == work.signed);
    let (companions, owner) = (companions.collect::<Vec<_>>(), name_of(storage, &work.owner));
    let is_owner = !is_unnamed(&owner) && names::is_same(names::unnumbered(&owner), &name);
    let (pieces, lookalikes) = if is_owner {
        (companions, Vec::new())
    } else {
        // A named player's unsigned work stays theirs, though someone else has gone on in their name.
        let is_anyones = is_unnamed(&owner) || work.signed.is_some();
        let mut pieces = if is_anyones { companions } else { vec![work.clone()] };
        let lookalikes =
            naming::give(device, (&work.owner, &work.list.id), &mut pieces, &name, is_anyones);
        (pieces, lookalikes)
    };

    let mut to_show = None;
    for mut piece in pieces {
        if piece.is_complete() && (piece.signed.is_some() || piece.activity == work.activity) {
            piece.signed.clone_from(&signed);
            to_show = to_show.or(work.signed.is_none().then(|| piece.key()));
        }
        piece.save(storage);
    }
    Ok(Signing { to_show: to_show.unwrap_or_else(|| key.to_owned()), lookalikes })
}
