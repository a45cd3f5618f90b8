//! What version 1 kept of games that were going on.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::records::matches::{HeadStart, ListWords, Match, NEXT_TURN, Plan, Scoreboard, Setup};
use crate::records::players::roster::Roster;
use crate::records::players::{self, Profile};
use crate::records::preferences::Preferences;
use crate::records::record::details::Detail;
use crate::records::record::mode::Mode;
use crate::records::record::{Record, TEAMS};
use crate::records::storage::{NoRoom, Prefix, Storage, fields, ids};
use crate::sorting::Order;

use super::v1_round;

const UNFINISHED: &str = "hangman.v1.open.";
const PROGRESS: &str = "hangman.v1.progress.";
const TALLY: &str = "hangman.v1.setting.duel";
const TEAM_SCORES: &str = "hangman.v1.setting.teams";
/// The id of the match that the two players' tally becomes.
const TALLY_MATCH: &str = "v1duel";

fn holds(key: &str) -> bool {
    [UNFINISHED, PROGRESS, TALLY, TEAM_SCORES].iter().any(|start| key.starts_with(start))
}

pub fn move_all(storage: &dyn Storage, mut keys: Vec<String>) -> Result<(), NoRoom> {
    keys.retain(|key| holds(key));
    // The scores go by the teams' round and progress, so those come first.
    keys.order_by(Ord::cmp);
    let mut outcome = Ok(());
    for key in keys {
        let Some(entries) = storage.get(&key).and_then(|it| converted(storage, &key, &it)) else {
            continue;
        };
        match entries.iter().try_for_each(|(key, value)| storage.try_set(key, value)) {
            Ok(()) => storage.remove(&key),
            Err(no_room) => {
                // Play goes on in memory.
                entries.iter().for_each(|(key, value)| storage.set(key, value));
                outcome = Err(no_room);
            }
        }
    }
    outcome
}

/// Keys and values to store.
type Replacement = Vec<(String, String)>;

/// Gives `None` if the value is damaged.
fn converted(storage: &dyn Storage, key: &str, value: &str) -> Option<Replacement> {
    if let Some(name) = key.strip_prefix(UNFINISHED) {
        return unfinished_round(storage, name, value);
    }
    if let Some(name) = key.strip_prefix(PROGRESS) {
        return progress(storage, name, value);
    }
    let mut entries = match key {
        TALLY => tally(storage, value)?,
        TEAM_SCORES => team_scores(storage, value)?,
        _ => return None,
    };
    entries.retain(|(key, _)| storage.get(key).is_none());
    Some(entries)
}

/// A link and the list saved from it were apart, and are now one game.
fn list_of(game: &str) -> Option<&str> {
    game.strip_prefix("list-").or(game.strip_prefix("link-"))
}

/// Its key's `name` says what is now kept in the round itself.
fn unfinished_round(storage: &dyn Storage, name: &str, value: &str) -> Option<Replacement> {
    let (old_id, line) = value.split_once('|')?;
    let mut record = v1_round::decode(old_id, line).filter(|record| !record.is_finished())?;
    let (owner, game) = name.trim_end_matches('+').split_once('.')?;
    if let Some(list) = list_of(game) {
        record.details.set(Detail::List, list);
    }
    if owner == TEAMS {
        record.mode = Mode::Teams;
    }
    let record = match record.mode {
        Mode::TwoPlayer => record.in_match(TALLY_MATCH),
        Mode::List | Mode::Teams => record.in_match(&ids::of_first_match(owner, list_of(game))),
        _ => record,
    };
    let (record, mut entries) = (record.validated()?, Vec::new());
    let mut key = Prefix::Unfinished.key(&record.id);
    while let Some(occupant) = storage.get(&key) {
        if Record::decode(&record.id, &occupant).is_some_and(|it| !it.is_finished()) {
            return Some(vec![(key, occupant)]);
        }
        key.push('+');
    }
    if v1_round::find(storage, old_id).is_none() {
        if record.mode == Mode::Solo {
            players::note_new_ids(storage);
        }
        entries.push((key, record.encode()));
    }
    Some(entries)
}

fn progress(storage: &dyn Storage, name: &str, value: &str) -> Option<Replacement> {
    let (owner, game) = name.split_once('.')?;
    let (key, parts) = (HeadStart::key(owner, list_of(game)?), fields::split::<3>(value)?);
    let mut start: HeadStart = storage.load(&key).unwrap_or_default();
    let own = [&mut start.only, &mut start.played, &mut start.missed];
    for (words, lines) in own.into_iter().zip(parts) {
        words.extend(lines.lines().map(str::to_owned));
    }
    Some(vec![(key, serde_json::to_string(&start).ok()?)])
}

/// It held names, the setter's first, and each needs a profile.
fn tally(storage: &dyn Storage, value: &str) -> Option<Replacement> {
    let [setter, setter_wins, guesser, guesser_wins] = fields::split(value)?;
    let wins = [setter_wins.parse().ok()?, guesser_wins.parse().ok()?];
    let (roster, mut entries) = (Roster::load(storage), Vec::new());
    let players = [setter, guesser].map(|name| {
        roster.ids_of(&name).into_iter().next().unwrap_or_else(|| {
            let id = ids::of_text(&[TALLY_MATCH, &name, value].concat());
            let profile = Profile { id, name, named_at: 0 };
            entries.push((Prefix::Player.key(&profile.id), profile.encode()));
            profile.id
        })
    });
    let Preferences { rules, language, .. } = Preferences::load(storage);
    let turn = [&players[1], &players[0], &players[1], rules.id(), language.code()];
    entries.push((Prefix::Setting.key(NEXT_TURN), fields::join(&turn)));
    entries.extend(entry_for(TALLY_MATCH.to_owned(), 0, Setup::TwoPlayer { players, wins }));
    Some(entries)
}

/// They were shared by the packs and every list, so each that was begun starts from them.
fn team_scores(storage: &dyn Storage, value: &str) -> Option<Replacement> {
    let fields = fields::split_all(value);
    let (turn, scores) = fields.split_first()?;
    let scores = scores.iter().map(|score| score.parse().ok()).collect::<Option<_>>()?;
    let start =
        Some(Scoreboard { scores, turn: turn.parse().ok()? }).filter(Scoreboard::is_valid)?;

    let rounds = Prefix::Unfinished.load(storage).into_iter();
    let rounds = rounds.filter_map(|(id, line)| Record::decode(id.trim_end_matches('+'), &line));
    let mut rounds: Vec<_> = rounds.filter(|record| record.mode == Mode::Teams).collect();
    rounds.order_by_key(|record| Reverse(record.time));
    let (keys, of_teams) = (storage.keys(), HeadStart::key(TEAMS, ""));
    let newest_first = (rounds.iter().map(|record| record.details.get(Detail::List)))
        .chain([None])
        .chain(keys.iter().filter_map(|key| key.strip_prefix(&of_teams).map(Some)));
    let first_match = |(place, list): (usize, Option<&str>)| {
        let (words, start) = (list.map(ListWords::all), start.clone());
        let setup = Setup::Teams { words, start, plan: Plan::default() };
        entry_for(ids::of_first_match(TEAMS, list), (place == 0).into(), setup)
    };
    let mut seen = HashSet::new();
    newest_first.filter(|&list| seen.insert(list)).enumerate().map(first_match).collect()
}

fn entry_for(id: String, time: u64, setup: Setup) -> Option<(String, String)> {
    Some((Prefix::Match.key(&id), serde_json::to_string(&Match { id, time, setup }).ok()?))
}
