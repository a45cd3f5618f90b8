//! What version 1 stored in forms that are no longer written. It is read where it lies.

use crate::game::Rules;

use super::details::Detail;
use super::record::{Mode, Record, TEAMS};
use super::storage::{Prefix, Storage};
use super::{fields, ids, names};

/// The match that an unfinished two-player round belongs to.
pub const DUEL: &str = "v1duel";

/// A round has the first ten fields of version 2, with the mode and the rules as initials.
pub fn decode_round(id: &str, line: &str) -> Option<Record> {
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

/// An unfinished round, and the id that it would have been finished under. Its key's `name` says
/// what version 2 keeps in the round itself.
pub(super) fn decode_unfinished(name: &str, value: &str) -> Option<(Record, String)> {
    let (id, line) = value.split_once('|')?;
    let mut record = decode_round(id, line).filter(|record| !record.is_finished())?;
    let (owner, game) = name.trim_end_matches('+').split_once('.')?;
    let list = game.strip_prefix("list-").or(game.strip_prefix("link-"));
    if let Some(list) = list {
        record.details.set(Detail::List, list);
    }
    if owner == TEAMS {
        record.mode = Mode::Teams;
    }
    let record = match record.mode {
        Mode::TwoPlayer => record.in_match(DUEL),
        Mode::List | Mode::Teams => record.in_match(&ids::of_first_match(owner, list)),
        _ => record,
    };
    Some((record.validated()?, id.to_owned()))
}

/// The keys that may hold `record` unfinished. A damaged value moved it to the same key with `+`.
pub(super) fn unfinished_keys(storage: &dyn Storage, record: &Record) -> Vec<String> {
    let owner = if record.mode == Mode::TwoPlayer { "shared" } else { &record.player };
    let once = record.id.strip_prefix(&record.player).and_then(|id| id.strip_prefix('-'));
    let games = match (record.mode, record.details.get(Detail::List)) {
        (_, Some(list)) => vec![format!("list-{list}"), format!("link-{list}")],
        (Mode::Daily | Mode::Challenge, _) => vec![once.unwrap_or_default().to_owned()],
        (Mode::Teams, _) => vec![Mode::Solo.id().to_owned()],
        (mode, _) => vec![mode.id().to_owned()],
    };
    games.iter().flat_map(|game| keys_in_use(storage, owner, game)).collect()
}

pub(super) fn keys_in_use(storage: &dyn Storage, owner: &str, game: &str) -> Vec<String> {
    let first = Prefix::V1Unfinished.key(&format!("{owner}.{game}"));
    let keys = std::iter::successors(Some(first), |key| Some(format!("{key}+")));
    keys.take_while(|key| storage.get(key).is_some()).collect()
}

/// How far someone had come through a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The words being played again, or none when it is the whole list.
    pub retrying: Vec<String>,
    pub played: Vec<String>,
    pub missed: Vec<String>,
}

impl Progress {
    /// A link and the list saved from it each had progress of their own, and now share it.
    pub fn load(storage: &dyn Storage, owner: &str, list: &str) -> Self {
        let mut progress = Self::default();
        for kind in ["list", "link"] {
            let line = storage.get(&Prefix::V1Progress.key(&format!("{owner}.{kind}-{list}")));
            let [retrying, played, missed] =
                line.and_then(|line| fields::split(&line)).unwrap_or_default();
            progress.retrying.extend(retrying.lines().map(str::to_owned));
            progress.played.extend(played.lines().map(str::to_owned));
            progress.missed.extend(missed.lines().map(str::to_owned));
        }
        progress
    }
}

/// The two players' tally. The setter comes first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    pub names: [String; 2],
    pub wins: [u32; 2],
}

impl Duel {
    const SETTING: &str = "duel";

    pub fn load(storage: &dyn Storage) -> Option<Self> {
        let line = storage.get(&Prefix::Setting.key(Self::SETTING))?;
        let [setter, setter_wins, guesser, guesser_wins] = fields::split(&line)?;
        let wins = [setter_wins.parse().ok()?, guesser_wins.parse().ok()?];
        Some(Self { names: [setter, guesser], wins })
    }

    pub fn is_between(&self, players: &[String; 2]) -> bool {
        players.iter().all(|player| self.names.iter().any(|name| names::is_same(name, player)))
    }

    /// It holds names and not ids, so it has to follow a rename, and to go with a deleted player.
    pub(super) fn rename(storage: &dyn Storage, old: &str, new: Option<&str>) {
        let Some(Self { mut names, wins }) = Self::load(storage) else { return };
        let Some(side) = names.iter().position(|name| names::is_same(name, old)) else { return };
        let key = Prefix::Setting.key(Self::SETTING);
        let Some(new) = new else { return storage.remove(&key) };
        names[side] = new.to_owned();
        let wins = wins.map(|wins| wins.to_string());
        storage.set(&key, &fields::join(&[&names[0], &wins[0], &names[1], &wins[1]]));
    }
}

/// The teams' scores, and whose turn it was.
pub fn teams(storage: &dyn Storage) -> Option<(Vec<i32>, usize)> {
    let fields = fields::split_all(&storage.get(&Prefix::Setting.key("teams"))?);
    let (turn, scores) = fields.split_first()?;
    let scores = scores.iter().map(|score| score.parse().ok()).collect::<Option<_>>()?;
    Some((scores, turn.parse().ok()?))
}
