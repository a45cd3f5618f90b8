//! Beginning, finding and ending the teams' match, and how it stands.

use crate::play::device::Device;
use crate::play::saving;
use crate::play::word_list::WordList;
use crate::records::matches::{ListWords, Match, Plan, Scoreboard, Setup};
use crate::records::record::details::Detail;
use crate::records::record::mode::Mode;
use crate::records::record::{Record, TEAMS};
use crate::records::storage::{Storage, ids};
use crate::records::{rounds, unfinished};
use crate::sorting::Order;

use super::scoring::with_round;

/// Begins a match on a list, or on the packs, in place of any that was going on.
pub fn start(device: &dyn Device, teams: usize, list: Option<&str>, plan: Plan) {
    abandon_rounds(device);
    begin(device, list.map(ListWords::all), Scoreboard::new(teams), plan);
}

/// Ends a match early. A setup is never rewritten, so a match of no words takes over its scores.
pub fn end(device: &dyn Device, list: Option<&str>) {
    let last = current(device.storage(), list);
    abandon_rounds(device);
    go_on(device, &last, list.map(ListWords::all), 0);
}

/// Begins a match with the teams, the scores and the timer of the `last`.
pub(super) fn go_on(device: &dyn Device, last: &Match, words: Option<ListWords>, length: usize) {
    let plan = Plan { length: Some(length), ..plan_of(last) };
    begin(device, words, scoreboard(device.storage(), last), plan);
}

fn begin(device: &dyn Device, words: Option<ListWords>, start: Scoreboard, plan: Plan) {
    let setup = Setup::Teams { words, start, plan };
    Match::begin(device.storage(), device.new_match_id(), device.now(), setup);
}

pub(super) fn abandon_rounds(device: &dyn Device) {
    for record in in_play(device.storage()) {
        saving::abandon(device, record);
    }
}

/// The last match to be played, if there has been one.
pub fn latest(storage: &dyn Storage) -> Option<Match> {
    Match::latest(storage, |setup| matches!(setup, Setup::Teams { .. })).or_else(|| {
        let round = in_play(storage).into_iter().max_by_key(|record| record.time)?;
        Some(first_match(round.details.get(Detail::List)))
    })
}

/// The match that is going on with a list, or with the packs.
pub fn current(storage: &dyn Storage, list: Option<&str>) -> Match {
    Match::latest(storage, |setup| matches!(setup, Setup::Teams { .. }) && setup.list() == list)
        .unwrap_or_else(|| first_match(list))
}

/// The same, or the one that it stands for if it only marks an early [`end`].
pub(super) fn last_played(storage: &dyn Storage, list: Option<&str>) -> Match {
    let is_wanted = |setup: &Setup| {
        matches!(setup, Setup::Teams { plan, .. } if plan.length != Some(0)) && setup.list() == list
    };
    Match::latest(storage, is_wanted).unwrap_or_else(|| first_match(list))
}

/// For a board that is reached without Start.
fn first_match(list: Option<&str>) -> Match {
    let start = Scoreboard::new(2);
    let setup = Setup::Teams { words: list.map(ListWords::all), start, plan: Plan::default() };
    Match { id: ids::of_first_match(TEAMS, list), time: 0, setup }
}

pub fn match_of(storage: &dyn Storage, record: &Record) -> Match {
    let saved = record.details.get(Detail::Match).and_then(|id| Match::load(storage, id));
    saved.unwrap_or_else(|| first_match(record.details.get(Detail::List)))
}

pub(super) fn in_play(storage: &dyn Storage) -> Vec<Record> {
    let mut rounds = unfinished::all(storage);
    rounds.retain(|record| record.mode == Mode::Teams);
    rounds
}

pub(super) fn start_of(played: &Match) -> Scoreboard {
    match &played.setup {
        Setup::Teams { start, .. } => start.clone(),
        _ => Scoreboard::new(2),
    }
}

pub fn plan_of(played: &Match) -> Plan {
    match &played.setup {
        Setup::Teams { plan, .. } => plan.clone(),
        _ => Plan::default(),
    }
}

pub fn words_played(storage: &dyn Storage, played: &Match) -> usize {
    rounds::of_match(storage, &played.id)
        .iter()
        .filter(|it| !it.was_typed_at_the_projector())
        .count()
}

pub(super) fn has_reached_its_length(storage: &dyn Storage, played: &Match) -> bool {
    plan_of(played).length.is_some_and(|length| words_played(storage, played) >= length)
}

/// Whether it has reached its length or, since a list can be shortened, run out of words.
pub fn is_over(storage: &dyn Storage, played: &Match) -> bool {
    let is_used_up = |list: WordList| {
        list.progress(storage, played).unplayed.is_empty()
            && !in_play(storage).iter().any(|record| list.has(record) && record.round.is_begun())
    };
    has_reached_its_length(storage, played)
        || played.setup.list().and_then(|id| WordList::saved(storage, id)).is_some_and(is_used_up)
}

pub fn scoreboard(storage: &dyn Storage, played: &Match) -> Scoreboard {
    let mut rounds = rounds::of_match(storage, &played.id);
    rounds.extend(in_play(storage));
    rounds.retain(|it| it.details.get(Detail::Match) == Some(&played.id));
    rounds.order_by_key(|record| (!record.is_finished(), record.time));
    rounds.iter().fold(start_of(played), with_round)
}

/// How a match stands.
#[derive(Clone, PartialEq)]
pub struct MatchState {
    /// The id of its list, if it has one.
    pub list: Option<String>,
    pub plan: Plan,
    pub board: Scoreboard,
    pub words_played: usize,
    pub is_over: bool,
}

impl MatchState {
    pub fn latest(storage: &dyn Storage) -> Option<Self> {
        Some(Self::of(storage, &latest(storage)?))
    }

    pub fn of(storage: &dyn Storage, played: &Match) -> Self {
        Self {
            list: played.setup.list().map(String::from),
            plan: plan_of(played),
            board: scoreboard(storage, played),
            words_played: words_played(storage, played),
            is_over: is_over(storage, played),
        }
    }
}
