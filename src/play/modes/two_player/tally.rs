//! Two players' wins, counted from their match's rounds. A round that is lost is the setter's.

use crate::records::matches::{Match, Setup};
use crate::records::players::{self, Profile, names};
use crate::records::record::Record;
use crate::records::record::details::Detail;
use crate::records::rounds;
use crate::records::storage::Storage;

/// Names and wins, the setter's first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub names: [String; 2],
    pub wins: [u32; 2],
}

pub(crate) fn players_of(setup: &Setup) -> &[String] {
    match setup {
        Setup::TwoPlayer { players, .. } => players,
        _ => &[],
    }
}

fn match_of(storage: &dyn Storage, record: &Record) -> Option<Match> {
    Match::load(storage, record.details.get(Detail::Match)?)
}

/// The setter's name as it is now, unless they have been deleted.
pub(crate) fn setter_of(storage: &dyn Storage, record: &Record) -> Option<String> {
    let played = match_of(storage, record)?;
    let setter = players_of(&played.setup).iter().find(|&id| *id != record.player)?;
    Profile::load(storage, setter).map(|profile| profile.name)
}

pub(crate) fn match_between(storage: &dyn Storage, names: &[String; 2]) -> Option<Match> {
    let is_called = |id: &String, name: &str| {
        Profile::load(storage, id).is_some_and(|profile| names::is_same(&profile.name, name))
    };
    let has = |setup: &Setup, name| players_of(setup).iter().any(|id| is_called(id, name));
    Match::latest(storage, |setup| has(setup, &names[0]) && has(setup, &names[1]))
}

/// How two players stand, whichever of them sets the word.
pub fn between(storage: &dyn Storage, names: [String; 2]) -> Tally {
    tally_in(storage, match_between(storage, &names), names)
}

/// How the players of `record` stand.
pub fn of_round(storage: &dyn Storage, record: &Record) -> Tally {
    let setter = setter_of(storage, record).unwrap_or_else(|| record.source.clone());
    tally_in(
        storage,
        match_of(storage, record),
        [setter, players::name_of(storage, &record.player)],
    )
}

fn tally_in(storage: &dyn Storage, played: Option<Match>, names: [String; 2]) -> Tally {
    let Some(Match { id, setup: Setup::TwoPlayer { players, mut wins }, .. }) = played else {
        return Tally { names, wins: [0, 0] };
    };
    if Profile::load(storage, &players[0]).is_some_and(|it| names::is_same(&it.name, &names[1])) {
        wins.reverse();
    }
    for record in rounds::of_match(storage, &id) {
        let name = players::name_of(storage, &record.player);
        // An import may have told a third person from one of the two.
        if let Some(side) = names.iter().position(|it| names::is_same(it, &name)) {
            let winner = if record.is_won() { side } else { 1 - side };
            wins[winner] = wins[winner].saturating_add(1);
        }
    }
    Tally { names, wins }
}
