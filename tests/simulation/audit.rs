//! What must hold after every action: storage has the model's rounds, and every tally is a recount.

use std::collections::{BTreeMap, BTreeSet};

use hangman::play::device::Device;
use hangman::play::modes::list::ListGame;
use hangman::play::modes::teams::{self, TeamsOnList};
use hangman::play::modes::two_player::tally;
use hangman::play::word_list::{ListMode, WordList};
use hangman::play::{players, sitting};
use hangman::records::history::History;
use hangman::records::matches::Match;
use hangman::records::players::current_id;
use hangman::records::players::roster::Roster;
use hangman::records::record::Record;
use hangman::records::record::mode::Mode;
use hangman::records::statistics::{self, Filter, Summary};
use hangman::records::{dailies, unfinished};
use hangman::words::entry::Entry;
use time::{Date, Duration};

use crate::model::{self, Id, List, Model, Sides, Topic};
use crate::user::OpenTab;

pub fn device(device: &dyn Device, model: &Model, today: Date) {
    let (roster, history) = (Roster::load(device.storage()), History::load(device.storage()));
    people(device, &roster, model);
    rounds(device, &history, model);
    statistics(&history.counted(&roster).rounds, &roster, model);
    day_streaks(device, model, today);
    matches(device, model);
    for (id, list) in &model.lists {
        progress(device, model, id, list);
    }
}

fn people(device: &dyn Device, roster: &Roster, model: &Model) {
    let stored: Vec<_> = roster.profiles().map(|it| (&*it.id, it.name.to_lowercase())).collect();
    let expected = model.people.names_by_id().map(|(id, name)| (id, name.to_owned()));
    assert_eq!(stored, Vec::from_iter(expected), "the players");
    assert_eq!(current_id(device.storage()), model.people.current, "the current player");
}

fn rounds(device: &dyn Device, history: &History, model: &Model) {
    assert_eq!(history.unreadable, [""; 0], "keys that cannot be read");
    let unfinished = unfinished::all(device.storage());
    let mut unseen: BTreeSet<_> = model.rounds.keys().collect();
    for record in history.rounds.iter().chain(unfinished.iter().filter(|it| it.round.is_begun())) {
        let id = &record.id;
        assert!(unseen.remove(id), "{id} should not count, or counts twice");
        let played = &model.rounds[id];
        assert!(played.mode == Mode::Teams || !model.is_orphan(played), "{id} has no player");
        assert!(
            (&record.player, record.mode) == (&played.player, played.mode)
                && record.round.secret() == played.round.secret()
                && played.agrees_with(&record.round),
            "{record:?} is stored for {played:?}"
        );
    }
    assert!(unseen.is_empty(), "begun rounds have vanished: {unseen:?}");
}

fn statistics(counted: &[Record], roster: &Roster, model: &Model) {
    let ranking = statistics::ranking(counted, roster);
    assert_eq!(ranking.len(), model.people.names().len(), "a line for each player");
    for (name, ranked) in ranking {
        let name = name.to_lowercase();
        let summary = |mode| {
            Summary::of(&Filter { mode, ..Filter::default() }.select(counted, roster, &name))
        };
        let expected = model.summary(&name, false);
        assert_eq!(summary(None), expected, "the statistics of {name:?}");
        assert_eq!(ranked, expected, "the ranking of {name:?}");
        assert_eq!(summary(Some(Mode::Evil)), model.summary(&name, true), "evil, for {name:?}");
    }
}

/// As of earlier dates too, since few runs keep a streak up until today.
fn day_streaks(device: &dyn Device, model: &Model, today: Date) {
    let (ids, name) = (players::current_ids(device), model.people.current_name());
    for date in (0..5).map(|days_ago| today - Duration::days(days_ago)) {
        let streak = dailies::streak(device.storage(), &ids, date).days;
        assert_eq!(streak, model.day_streak(name, date), "the day streak on {date}");
    }
}

/// A first match may be stored too, but nobody began it.
pub fn begun_matches(device: &dyn Device) -> BTreeSet<Id> {
    Match::all(device.storage()).into_iter().filter(|it| it.time > 0).map(|it| it.id).collect()
}

fn matches(device: &dyn Device, model: &Model) {
    let storage = device.storage();
    let expected: BTreeSet<_> = model.matches.iter().map(|it| it.id.clone()).collect();
    assert_eq!(begun_matches(device), expected, "the matches");

    for names in BTreeSet::from_iter(model.matches.iter().filter_map(|it| model.rivals(it))) {
        let id = &model.match_between(names).unwrap().id;
        let wins = tally::between(storage, names.map(str::to_owned)).wins;
        assert_eq!(wins, model.tally(id, names), "the tally of {names:?}");
    }
    let is_teams = |it: &&model::Match| matches!(it.sides, Sides::Teams { .. });
    if let Some(latest) = model.matches.iter().rfind(is_teams) {
        let offered = teams::latest(storage).map(|it| it.id);
        assert_eq!(offered.as_ref(), Some(&latest.id), "the match that the projector resumes");
    }
    team_scores(device, model, &teams::current(storage, None), &Topic::Any);
}

fn team_scores(device: &dyn Device, model: &Model, played: &Match, topic: &Topic) {
    assert_eq!(played.id, model.team_match(topic), "the teams' match on {topic:?}");
    let scores = teams::scoreboard(device.storage(), played).scores;
    assert_eq!(scores, model.team_scores(&played.id), "the teams' scores in {}", played.id);
}

fn progress(device: &dyn Device, model: &Model, id: &Id, list: &List) {
    let loaded = WordList::saved(device.storage(), id).expect("a list that was saved");
    assert_eq!(loaded.entries, list.entries);
    assert_eq!(loaded.options.map(|it| it.rules), Some(list.rules), "the rules of {id}");
    let check = |mode: &dyn ListMode| {
        let (played, shown) = (mode.match_of(device, None), mode.progress(device, None));
        let expected = model.progress(&played.id, list);
        assert_eq!(
            [&shown.found, &shown.missed, &shown.unplayed].map(|it| words(it)),
            [expected.found, expected.missed, expected.unplayed],
            "found, missed and unplayed in {id}"
        );
        played
    };
    team_scores(device, model, &check(&TeamsOnList(loaded.clone())), &Topic::List(id.clone()));
    // Asking would give the guest a profile, and an audit must change nothing.
    if model.people.current.is_some() {
        let played = check(&ListGame(loaded));
        assert!(model.list_matches(id, list).contains(&played.id), "the player's match on {id}");
    }
}

fn words<'a>(entries: &[&'a Entry]) -> Vec<&'a str> {
    entries.iter().map(|entry| entry.secret.text()).collect()
}

/// The tally beside its board, and what Quit would say.
pub fn tab(tab: &OpenTab, model: &Model) {
    farewell(tab, model);
    let Some((visit, board)) = tab.visit.as_ref().zip(tab.board()) else { return };
    let Some(played) = board.match_id.as_ref().and_then(|id| model.find_match(id)) else { return };
    let (storage, record) = (tab.device.storage(), visit.screen.record());
    if let Some([a, b]) = model.rivals(played) {
        let names = if model.is_by(board, a) { [b, a] } else { [a, b] };
        let shown = tally::of_round(storage, record);
        assert_eq!(shown.names.map(|name| name.to_lowercase()), names, "the names on the tally");
        assert_eq!(shown.wins, model.tally(&played.id, names), "{names:?}");
    } else if board.mode == Mode::Teams {
        let shown = teams::scoreboard(storage, &teams::match_of(storage, record));
        assert_eq!(shown.scores, model.team_scores(&played.id), "the scores beside {}", board.id);
    }
}

fn farewell(tab: &OpenTab, model: &Model) {
    let mut expected = BTreeMap::<String, (usize, i64)>::new();
    for played in tab.sitting.iter().filter_map(|id| model.rounds.get(id)) {
        if played.is_finished() {
            let name = model.people.name_of(&played.player).unwrap().to_owned();
            let (rounds, points) = expected.entry(name).or_default();
            *rounds += 1;
            *points += i64::from(played.round.score());
        }
    }
    // Until a round has ended, the latest sitting is the one before.
    if !tab.sitting.is_empty() {
        let totals = sitting::totals(&*tab.device, sitting::latest(&*tab.device));
        let shown = totals.iter().map(|it| (it.name.to_lowercase(), (it.rounds, it.points)));
        assert_eq!(BTreeMap::from_iter(shown), expected, "each player's rounds and points at Quit");
    }
}
