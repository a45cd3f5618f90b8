//! A backup's pieces of work, under their owners' ids here.

use crate::records::storage::{NoRoom, Storage, ids};
use crate::records::work::Work;

use super::players::Placement;

/// Says whether it brought anything new.
pub(super) fn add(
    mut theirs: Work,
    placement: &Placement,
    storage: &dyn Storage,
) -> Result<bool, NoRoom> {
    let owner = placement.id_here(&theirs.owner).to_owned();
    // A first match's id follows from its player's.
    let first_match = |player: &str| ids::of_first_match(player, Some(&theirs.list.id));
    if theirs.match_id == first_match(&theirs.owner) {
        theirs.match_id = first_match(&owner);
    }
    theirs.owner = owner;
    // A damaged one is left as it is.
    while storage.get(&theirs.key()).is_some() && Work::at(storage, &theirs.key()).is_none() {
        theirs.id = ids::of_text(&theirs.id);
    }
    let ours = Work::at(storage, &theirs.key());
    let joined = match ours.clone() {
        Some(ours) => ours.joined_with(theirs),
        None => theirs,
    };
    let is_new = ours.as_ref() != Some(&joined);
    if is_new {
        storage.try_save(&joined.key(), &joined)?;
    }
    Ok(is_new)
}
