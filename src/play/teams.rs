//! Teams at a projector, taking one guess each in turn and keeping the points that it earns.

use crate::game::{Move, Round};
use crate::records::details::Detail;
use crate::records::matches::{ListWords, Match, Scoreboard, Setup};
use crate::records::record::{Mode, Record, TEAMS};
use crate::records::storage::Storage;
use crate::records::{ids, rounds, unfinished, v1};

use super::device::{Device, Pending};
use super::mode::{Dealt, Failure, GameMode, NoRound};
use super::word_list::{Again, ListMode, WordList};
use super::{pack_words, saving, tab};

/// Teams playing the chosen packs.
pub struct TeamsOnPacks;

pub struct TeamsOnList(pub WordList);

/// Begins a match on a list, or on the packs, in place of any that was going on.
pub fn start(device: &dyn Device, teams: usize, list: Option<&str>) {
    for record in in_play(device.storage()) {
        saving::abandon(device, record);
    }
    begin(device, list.map(ListWords::all), Scoreboard::new(teams));
}

fn begin(device: &dyn Device, words: Option<ListWords>, start: Scoreboard) {
    let setup = Setup::Teams { words, start };
    Match::begin(device.storage(), device.new_match_id(), device.now(), setup);
}

/// The match to offer to resume, if there has been one.
pub fn latest(storage: &dyn Storage) -> Option<Match> {
    Match::latest(storage, |setup| matches!(setup, Setup::Teams { .. })).or_else(|| {
        let round = in_play(storage).into_iter().max_by_key(|record| record.time);
        let list = round.as_ref().and_then(|record| record.details.get(Detail::List));
        (round.is_some() || v1::teams(storage).is_some()).then(|| first_match(storage, list))
    })
}

/// The match that is going on with a list, or with the packs.
pub fn current(storage: &dyn Storage, list: Option<&str>) -> Match {
    Match::latest(storage, |setup| matches!(setup, Setup::Teams { .. }) && setup.list() == list)
        .unwrap_or_else(|| first_match(storage, list))
}

/// For a board that is reached without Start. It takes up where version 1 left off.
fn first_match(storage: &dyn Storage, list: Option<&str>) -> Match {
    let earlier = v1::teams(storage).map(|(scores, turn)| Scoreboard { scores, turn });
    let start = earlier.filter(Scoreboard::is_valid).unwrap_or_else(|| Scoreboard::new(2));
    let setup = Setup::Teams { words: list.map(ListWords::all), start };
    Match { id: ids::of_first_match(TEAMS, list), time: 0, setup }
}

pub fn match_of(storage: &dyn Storage, record: &Record) -> Match {
    let saved = record.details.get(Detail::Match).and_then(|id| Match::load(storage, id));
    saved.unwrap_or_else(|| first_match(storage, record.details.get(Detail::List)))
}

fn has_lost_its_match(storage: &dyn Storage, record: &Record) -> bool {
    record.details.get(Detail::Match).is_some_and(|id| id != match_of(storage, record).id)
}

fn in_play(storage: &dyn Storage) -> Vec<Record> {
    let mut rounds = unfinished::all(storage);
    rounds.retain(|record| record.mode == Mode::Teams);
    rounds
}

fn start_of(played: &Match) -> Scoreboard {
    match &played.setup {
        Setup::Teams { start, .. } => start.clone(),
        _ => Scoreboard::new(2),
    }
}

/// How a match stands, leaving out the round whose id is `except`.
pub fn scoreboard(storage: &dyn Storage, played: &Match, except: Option<&str>) -> Scoreboard {
    let mut rounds = rounds::of_match(storage, &played.id);
    rounds.extend(in_play(storage));
    rounds
        .retain(|it| it.details.get(Detail::Match) == Some(&played.id) && Some(&*it.id) != except);
    rounds.sort_by_key(|record| (!record.is_finished(), record.time));
    rounds.iter().fold(start_of(played), with_round)
}

/// `board` once a round's guesses have been added to it.
pub fn with_round(mut board: Scoreboard, record: &Record) -> Scoreboard {
    let teams = record.details.get(Detail::Guessers).unwrap_or_default();
    // From the end, since version 1 scored a round's earlier guesses without noting whose they were.
    for (team, points) in teams.chars().rev().zip(points_by_guess(&record.round).into_iter().rev())
    {
        if let Some(score) = team.to_digit(10).and_then(|team| board.scores.get_mut(team as usize))
        {
            *score = score.saturating_add(points);
        }
    }
    board.turn = turn_in(record, &board);
    board
}

fn turn_in(record: &Record, board: &Scoreboard) -> usize {
    let noted = record.details.get(Detail::Turn).and_then(|team| team.parse().ok());
    noted.filter(|&team| team < board.scores.len()).unwrap_or(board.turn)
}

/// What a free slip or the clue scores is nothing, and giving up is no one team's doing.
fn takes_a_turn(round: &Round, points: i32) -> bool {
    points != 0 && !round.has_played(&Move::GiveUp)
}

fn points_by_guess(round: &Round) -> Vec<i32> {
    let mut replay = Round::new(round.secret().clone(), round.rules());
    let points = |played: &Move| {
        let before = replay.score();
        replay.play(played.clone());
        Some(replay.score() - before).filter(|&points| takes_a_turn(&replay, points))
    };
    round.moves().filter_map(points).collect()
}

fn pass_turn(storage: &dyn Storage, record: &mut Record, points: i32) {
    let played = match_of(storage, record);
    // A first match is otherwise known only by its unfinished round, which may end here.
    if unfinished::stored(storage, record).is_some() {
        played.save(storage);
    }
    if takes_a_turn(&record.round, points) {
        let start = start_of(&played);
        let team = turn_in(record, &start);
        let guessers =
            format!("{}{team}", record.details.get(Detail::Guessers).unwrap_or_default());
        record.details.set(Detail::Guessers, &guessers);
        record.details.set(Detail::Turn, &((team + 1) % start.scores.len()).to_string());
    }
}

/// A new round starts with the team whose turn it is.
fn with_turn(storage: &dyn Storage, record: Record) -> Record {
    if unfinished::stored(storage, &record).is_some() {
        return record;
    }
    let turn = scoreboard(storage, &match_of(storage, &record), None).turn;
    record.with(Detail::Turn, &turn.to_string())
}

impl GameMode for TeamsOnPacks {
    fn arrive<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        Box::pin(async move {
            let resumed = || {
                let mut rounds = in_play(device.storage());
                rounds.retain(|record| record.details.get(Detail::List).is_none());
                tab::resume(device, rounds)
            };
            if let Some(record) = resumed() {
                return Ok(record);
            }
            let dealt = pack_words::deal(device, Mode::Teams, TEAMS, "").await;
            let record =
                dealt.map_err(NoRound::Failed)?.in_match(&current(device.storage(), None).id);
            // Another tab may have dealt while the pack was on its way.
            Ok(resumed().unwrap_or_else(|| with_turn(device.storage(), record)))
        })
    }

    fn check_next<'a>(&'a self, device: &'a dyn Device) -> Pending<'a, Result<(), Failure>> {
        Box::pin(pack_words::check(device))
    }

    fn has_lost_its_setup(&self, device: &dyn Device, record: &Record) -> bool {
        has_lost_its_match(device.storage(), record)
    }

    fn note_move(&self, device: &dyn Device, record: &mut Record, points: i32) {
        pass_turn(device.storage(), record, points);
    }
}

impl GameMode for TeamsOnList {
    fn arrive<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        Box::pin(async move {
            let (mut rounds, played) = (in_play(device.storage()), self.match_of(device, None));
            rounds.retain(|record| self.0.has(record));
            let record = self.0.resume_or_deal(device, rounds, &played, (Mode::Teams, TEAMS))?;
            Ok(with_turn(device.storage(), record))
        })
    }

    fn has_lost_its_setup(&self, device: &dyn Device, record: &Record) -> bool {
        has_lost_its_match(device.storage(), record)
    }

    fn note_move(&self, device: &dyn Device, record: &mut Record, points: i32) {
        pass_turn(device.storage(), record, points);
    }
}

impl ListMode for TeamsOnList {
    fn list(&self) -> &WordList {
        &self.0
    }

    fn match_of(&self, device: &dyn Device, record: Option<&Record>) -> Match {
        match record {
            Some(record) => match_of(device.storage(), record),
            None => current(device.storage(), Some(&self.0.id)),
        }
    }

    /// The scores carry on.
    fn play_again(&self, device: &dyn Device, again: Again) {
        let (storage, last) = (device.storage(), self.match_of(device, None));
        if let Some(words) = self.0.words_again(storage, &last, again) {
            begin(device, Some(words), scoreboard(storage, &last, None));
        }
    }
}
