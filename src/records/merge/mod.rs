//! Importing a backup. It only ever adds, so it is safe to repeat.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::game::spelling::tidy_up_to;

use super::backup::Backup;
use super::lists::Adoption;
use super::players::{self, Profile};
use super::roster::Roster;
use super::storage::{NoRoom, Prefix, Storage, is_ours};
use super::{ids, names, rounds, v1};

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub rounds_in_file: usize,
    pub rounds_added: usize,
    /// How many of the added rounds are each player's, by name.
    pub added_for: BTreeMap<String, usize>,
    pub lists_added: usize,
    pub results_added: usize,
    /// Entries that make no sense, and were left out.
    pub damaged: usize,
    pub ran_out_of_room: bool,
}

pub fn merge(backup: Backup, storage: &dyn Storage) -> Merged {
    let mut merged = Merged { rounds_in_file: backup.rounds.len(), ..Merged::default() };
    merged.ran_out_of_room = add_missing(backup, storage, &mut merged).is_err();
    merged
}

/// Players go first, so that however far it gets no round is left without its player.
fn add_missing(backup: Backup, storage: &dyn Storage, merged: &mut Merged) -> Result<(), NoRoom> {
    let add = |key: &str, value: &str| match storage.get(key) {
        Some(_) => Ok(()),
        None => storage.try_set(key, value),
    };
    let has_nobody = has_nobody(storage);
    let (profiles, senseless): (Vec<_>, Vec<_>) =
        backup.players.into_iter().partition(|profile| ids::is_valid_player(&profile.id));
    merged.damaged += senseless.len();
    add_players(profiles, storage)?;
    if let Some(id) = backup.current_player.filter(|id| has_nobody && ids::is_valid_player(id)) {
        players::switch_to(storage, &id);
    }
    let roster = Roster::load(storage);
    for entry in backup.rounds {
        let Some(record) = entry.into_record() else {
            merged.damaged += 1;
            continue;
        };
        if rounds::is_new(storage, &record.id) {
            storage.try_set(&Prefix::Round.key(&record.id), &record.encode())?;
            merged.rounds_added += 1;
            if record.mode.is_personal() {
                let name = roster.name_of(&record.player).to_owned();
                *merged.added_for.entry(name).or_default() += 1;
            }
        }
    }
    let mut adoption = Adoption::new(storage);
    for entry in backup.lists {
        match entry.into_list() {
            Some(list) => merged.lists_added += usize::from(adoption.adopt(list)?),
            None => merged.damaged += 1,
        }
    }
    for entry in backup.matches {
        match entry.is_valid() {
            true => add(&Prefix::Match.key(&entry.id), &entry.encode())?,
            false => merged.damaged += 1,
        }
    }
    for entry in backup.results {
        match entry.checked() {
            Some(result) => merged.results_added += usize::from(result.file(storage)?),
            None => merged.damaged += 1,
        }
    }
    for (key, value) in backup.unreadable.iter().filter(|(key, _)| is_ours(key)) {
        add(key, value)?;
    }
    Ok(())
}

/// On a device that nobody has played on, the backup's player should be the one on show.
fn has_nobody(storage: &dyn Storage) -> bool {
    let is_round = |key: &String| Prefix::Round.name(key).or(Prefix::V1Round.name(key)).is_some();
    players::current_name(storage).is_empty() && !storage.keys().iter().any(is_round)
}

fn add_players(mut theirs: Vec<Profile>, storage: &dyn Storage) -> Result<(), NoRoom> {
    for profile in &mut theirs {
        profile.name = tidy_up_to(names::MAX_CHARACTERS, &profile.name);
    }
    let (ours, theirs) = (Roster::load(storage), Roster::from_iter(theirs));
    for profile in reconcile(&ours, &theirs) {
        let before = ours.profile(&profile.id);
        let is_damaged = before.is_none() && players::exists(storage, &profile.id);
        if is_damaged || before == Some(&profile) {
            continue;
        }
        storage.try_set(&Prefix::Player.key(&profile.id), &profile.encode())?;
        if let Some(before) = before {
            v1::Duel::rename(storage, &before.name, Some(&profile.name));
            players::note_new_ids(storage);
        }
    }
    Ok(())
}

/// Every profile of both rosters. Those that either holds to be one player stay one, under the name
/// that was given last.
fn reconcile(ours: &Roster, theirs: &Roster) -> Vec<Profile> {
    let mut namesakes = [ours, theirs].map(ids_by_name);
    let (mut reconciled, mut reached) = (Vec::new(), HashSet::new());
    for first in ours.profiles().chain(theirs.profiles()) {
        let (mut player, mut to_visit) = (Vec::new(), vec![first.id.as_str()]);
        while let Some(id) = to_visit.pop() {
            if !reached.insert(id) {
                continue;
            }
            let versions = [ours.profile(id), theirs.profile(id)];
            for (version, namesakes) in versions.iter().zip(&mut namesakes) {
                let others = version.and_then(|it| namesakes.remove(&names::key(&it.name)));
                to_visit.extend(others.unwrap_or_default());
            }
            // Ours wins a tie.
            player.extend(versions.into_iter().flatten().rev().max_by_key(|it| it.named_at));
        }
        let Some(&latest) = player.iter().max_by_key(|it| (it.named_at, &it.name)) else {
            continue;
        };
        reconciled.extend(player.iter().map(|&it| match names::is_same(&it.name, &latest.name) {
            true => it.clone(),
            false => Profile { id: it.id.clone(), ..latest.clone() },
        }));
    }
    reconciled
}

/// Guests are left out: those of two devices may well be two people.
fn ids_by_name(roster: &Roster) -> HashMap<String, Vec<&str>> {
    let mut ids: HashMap<_, Vec<_>> = HashMap::new();
    for profile in roster.profiles().filter(|profile| !profile.name.is_empty()) {
        ids.entry(names::key(&profile.name)).or_default().push(profile.id.as_str());
    }
    ids
}
