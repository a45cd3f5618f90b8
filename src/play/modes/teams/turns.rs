//! Passing the turn, after a guess or when time runs out, and taking a guess back.

use crate::game::{Effect, Move, Round};
use crate::play::device::Device;
use crate::play::saving;
use crate::records::record::Record;
use crate::records::record::details::Detail;
use crate::records::storage::Storage;
use crate::records::{rounds, unfinished};

use super::matches::{current, in_play, match_of, scoreboard, start_of};
use super::scoring::{takes_a_turn, turn_in};

/// A new round starts with the team whose turn it is.
pub(super) fn with_turn(storage: &dyn Storage, record: Record) -> Record {
    if unfinished::stored(storage, &record).is_some() {
        return record;
    }
    let turn = scoreboard(storage, &match_of(storage, &record)).turn;
    record.with(Detail::Turn, &turn.to_string())
}

pub(super) fn note_guess(storage: &dyn Storage, record: &mut Record, points: i32) {
    // A first match is otherwise known only by its unfinished round, which may end here.
    if unfinished::stored(storage, record).is_some() {
        match_of(storage, record).save(storage);
    }
    if takes_a_turn(&record.round, points) {
        let team = pass(storage, record);
        let guessers = record.details.get(Detail::Guessers).unwrap_or_default();
        record.details.set(Detail::Guessers, &format!("{guessers}{team}"));
    }
}

/// Gives the team whose turn it was.
fn pass(storage: &dyn Storage, record: &mut Record) -> usize {
    let start = start_of(&match_of(storage, record));
    let team = turn_in(record, &start);
    record.details.set(Detail::Turn, &((team + 1) % start.scores.len()).to_string());
    team
}

/// Passes the turn at no cost, unless another tab has got there first.
pub fn time_out(device: &dyn Device, shown: &Record) {
    if unfinished::stored(device.storage(), shown).as_ref() == Some(shown) {
        let mut record = shown.clone();
        pass(device.storage(), &mut record);
        saving::save(device, &record);
    }
}

/// `record` as it was before its last guess, or before it was given up, and that move.
pub fn before_last_guess(record: &Record) -> Option<(Record, Move)> {
    let (round, mut before) = (&record.round, record.clone());
    let is_guess = |effect| !matches!(effect, Effect::Free | Effect::Warned);
    let last = round.turns().iter().rposition(|turn| is_guess(turn.effect))?;
    let mut moves: Vec<_> = round.moves().cloned().collect();
    let undone = moves.remove(last);
    if undone != Move::GiveUp {
        let mut guessers = record.details.get(Detail::Guessers)?.to_owned();
        before.details.set(Detail::Turn, &guessers.pop()?.to_string());
        before.details.set(Detail::Guessers, &guessers);
    }
    before.round = Round::replay(round.secret().clone(), round.rules(), moves)?;
    Some((before, undone))
}

/// Takes back the last guess, even one that ended the round, unless the match has moved on.
pub fn undo(device: &dyn Device, shown: &Record) -> Option<Move> {
    let storage = device.storage();
    let played = current(storage, shown.details.get(Detail::List));
    let is_own = |record: &Record| record.details.get(Detail::Match) == Some(&played.id);
    let latest = (in_play(storage).into_iter().find(is_own))
        .or_else(|| rounds::of_match(storage, &played.id).into_iter().max_by(rounds::by_time));
    let (before, undone) = before_last_guess(latest.as_ref().filter(|&it| it == shown)?)?;
    // In this order, a crash between the two writes leaves the round as it was.
    saving::save(device, &before);
    rounds::remove(storage, &shown.id);
    Some(undone)
}
