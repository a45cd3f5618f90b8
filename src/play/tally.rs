//! Two players' wins, counted from their match's rounds. A round that is lost is the setter's.

use crate::records::details::Detail;
use crate::records::matches::{Match, Setup};
use crate::records::players::{self, Profile};
use crate::records::record::Record;
use crate::records::storage::Storage;
use crate::records::{names, rounds, v1};

/// Names and wins, the setter's first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub names: [String; 2],
    pub wins: [u32; 2],
}

pub(super) fn players_of(setup: &Setup) -> &[String] {
    match setup {
        Setup::TwoPlayer { players, .. } => players,
        _ => &[],
    }
}

fn match_of(storage: &dyn Storage, record: &Record) -> Option<Match> {
    Match::load(storage, record.details.get(Detail::Match)?)
}

/// The setter's name as it is now, unless they have been deleted.
pub(super) fn setter_of(storage: &dyn Storage, record: &Record) -> Option<String> {
    let Some(played) = match_of(storage, record) else {
        let guesser = players::name_of(storage, &record.player);
        return v1::Duel::load(storage)?.names.into_iter().find(|it| !names::is_same(it, &guesser));
    };
    let setter = players_of(&played.setup).iter().find(|&id| *id != record.player)?;
    Profile::load(storage, setter).map(|profile| profile.name)
}

pub(super) fn match_between(storage: &dyn Storage, names: &[String; 2]) -> Option<Match> {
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

/// Two who have no match yet may have a tally from version 1.
fn tally_in(storage: &dyn Storage, played: Option<Match>, names: [String; 2]) -> Tally {
    let is_guesser = |name: &str| names::is_same(name, &names[1]);
    let (id, sides, mut wins) = match (played, v1::Duel::load(storage)) {
        (Some(Match { id, setup: Setup::TwoPlayer { players, wins }, .. }), _) => {
            (id, players.map(|id| Profile::load(storage, &id).map(|it| it.name)), wins)
        }
        (_, Some(earlier)) if earlier.is_between(&names) => {
            (v1::DUEL.to_owned(), earlier.names.map(Some), earlier.wins)
        }
        _ => return Tally { names, wins: [0, 0] },
    };
    if sides[0].as_deref().is_some_and(is_guesser) {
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
