//! Which of a backup's rounds are new here, and under what ids they and their matches are kept.

use std::collections::{HashMap, HashSet};

use crate::records::history::History;
use crate::records::matches::{Match, Setup};
use crate::records::record::details::Detail;
use crate::records::record::mode::Mode;
use crate::records::record::{Record, moves};
use crate::records::storage::{Storage, ids};
use crate::records::{rounds, unfinished};

use super::players::{Placement, Sharers};

/// What stays the same about a round, whichever device it is on and whoever it counts for there.
fn identity(record: &Record) -> (String, u64, String) {
    let id = record.details.get(Detail::FirstId).unwrap_or(&record.id);
    let play = [record.round.secret().text(), &moves::encode(&record.round)].join("\n");
    (id.to_owned(), record.time, play)
}

/// Leaves out those that are here already, and says whose they are.
pub(super) fn keep_new(records: &mut Vec<Record>, storage: &dyn Storage) -> Sharers {
    let here = History::load(storage).rounds;
    let owners: HashMap<_, _> = here.iter().map(|it| (identity(it), &it.player)).collect();
    let (mut sharers, mut seen) = (Sharers::new(), HashSet::new());
    // Teams can take a guess back, so theirs may be one round before and after that.
    let is_redone = |record: &Record| record.mode == Mode::Teams && is_taken(storage, record);
    records.retain(|record| match owners.get(&identity(record)) {
        Some(&owner) => {
            sharers.entry(record.player.clone()).or_default().insert(owner.clone());
            false
        }
        None => !is_redone(record) && seen.insert(identity(record)),
    });
    sharers
}

/// A word that is played once only is over as soon as it has ended on any device.
fn is_taken(storage: &dyn Storage, record: &Record) -> bool {
    let is_once_only = matches!(record.mode, Mode::Daily | Mode::Challenge | Mode::Duel);
    !rounds::is_new(storage, &record.id)
        || (!is_once_only && unfinished::stored(storage, record).is_some())
}

/// With its player's id here, and an id that no other round here has.
pub(super) fn settled(mut record: Record, placement: &Placement, storage: &dyn Storage) -> Record {
    let first_id = record.details.get(Detail::FirstId).unwrap_or(&record.id).to_owned();
    if record.id != first_id {
        record.id = record.id.trim_end_matches(rounds::TWIN).to_owned();
    }
    let player = placement.id_here(&record.player).to_owned();
    if player != record.player {
        hand_over(&mut record, player);
    }
    while is_taken(storage, &record) || !ids::is_valid(&record.id) {
        let next = [&record.id, rounds::TWIN].concat();
        record.id =
            if ids::is_valid(&next) { next } else { ids::of_text(&(next + &record.encode())) };
    }
    if record.id != first_id {
        record.details.set(Detail::FirstId, &first_id);
    }
    record
}

/// The ids of daily words, challenges, runs and first matches on a list follow from their player's.
fn hand_over(record: &mut Record, player: String) {
    let (old, new) = match record.details.get(Detail::List).filter(|_| record.mode == Mode::List) {
        Some(list) => {
            [&record.player, &player].map(|id| ids::of_first_match(id, Some(list))).into()
        }
        None => (record.player.clone(), player.clone()),
    };
    let renamed = |id: &str| match id.strip_prefix(&old) {
        Some(rest) if rest.is_empty() || rest.starts_with('-') => [&new, rest].concat(),
        _ => id.to_owned(),
    };
    if let Some(id) = record.details.get(Detail::Match).map(renamed) {
        record.details.set(Detail::Match, &id);
    }
    (record.id, record.player) = (renamed(&record.id), player);
}

/// With its players' ids here.
pub(super) fn settled_match(mut played: Match, placement: &Placement) -> Match {
    let players = match &mut played.setup {
        Setup::TwoPlayer { players, .. } => players.as_mut_slice(),
        Setup::List { player, .. } => std::slice::from_mut(player),
        Setup::Teams { .. } => &mut [],
    };
    for player in players {
        *player = placement.id_here(player).to_owned();
    }
    played
}
