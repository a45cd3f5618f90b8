//! Which round a screen must show.

use hangman::play::actions::{Action, Event, Phase};
use hangman::play::device::Device;
use hangman::play::modes::teams;
use hangman::records::matches::Match;
use hangman::records::record::Record;
use hangman::records::record::mode::Mode;
use hangman::records::unfinished;

use crate::board::Awaited;
use crate::housekeeping::entry;
use crate::model::{Id, Played};
use crate::place::{OpenList, Place};
use crate::user::{User, Visit};

/// How a screen came to be dealing.
pub enum Deal {
    Arrival,
    /// Back to the ending of this round.
    Return(Id),
    NewGame,
}

pub struct Request {
    deal: Deal,
    asked_by: Option<Id>,
    /// The unfinished rounds that were in storage then. Any other is newly dealt.
    waiting: Vec<Id>,
}

impl User<'_, '_> {
    pub fn deal(&mut self, action: Action, deal: Deal) {
        let waiting = unfinished::all(self.device().storage());
        let waiting = waiting.into_iter().map(|record| record.id).collect();
        let events = self.visit().screen.begin(action);
        self.meet_new_players(&[]);
        let asked_by = self.model.people.current.clone();
        self.wait(Awaited::Round(Request { deal, asked_by, waiting }), events);
    }

    /// One that `is_late` may be out of date, and is only held to being the right player's.
    pub fn receive_round(&mut self, request: &Request, events: &[Event], is_late: bool) {
        if events.iter().any(|event| matches!(event, Event::Leave(_))) {
            let place = self.tab.visit.take().unwrap().place;
            if !matches!(request.deal, Deal::NewGame) {
                self.check_resumed(None, &self.rounds_at(&place));
            }
            return;
        }
        let state = self.visit().screen.state().clone();
        assert_eq!(state.failure, None);
        self.visit().board = None;
        if let Some(record) = &state.record {
            self.accept_round(record);
        }
        if !is_late {
            self.check_deal(request);
        } else if let Some(record) = state.record.filter(|it| it.mode != Mode::Teams) {
            let people = &self.model.people;
            let is_current = people.is_called(&record.player, people.current_name());
            assert!(
                is_current || Some(&record.player) == request.asked_by.as_ref(),
                "whose is {record:?}?"
            );
        }
    }

    /// Takes the round that the screen now shows into the model of its board.
    fn accept_round(&mut self, record: &Record) {
        let visit = self.tab.visit.as_mut().unwrap();
        let played = match self.model.rounds.get(&record.id) {
            Some(known) if record.round.is_begun() => known.clone(),
            _ => Played::dealt(record, visit.place.topic()),
        };
        self.diary.note("shown", format!("{} {:?}", played.id, played.word()));
        assert!(played.agrees_with(&record.round), "{record:?} is not as it was left: {played:?}");
        if played.begun.is_some() && !played.is_finished() {
            self.diary.note("resumed", &played.id);
        }
        visit.is_deleted = played.begun.is_none() && self.model.is_orphan(&played);
        self.tab.shown.insert(played.id.clone());
        visit.board = Some(played);
    }

    fn check_deal(&self, Request { deal, waiting, .. }: &Request) {
        let Visit { place, screen, is_trial, .. } = self.tab.visit.as_ref().unwrap();
        let record = screen.state().record.as_ref();
        let (id, rounds) = (record.map(|record| &record.id), self.rounds_at(place));
        let first_to_end =
            rounds.iter().copied().filter(|it| it.is_finished()).min_by_key(|it| it.ended);
        let first_to_end = first_to_end.or(self.finished_elsewhere(place));
        match (deal, place, first_to_end) {
            (Deal::Return(ending), ..) if self.has_ended(ending) => {
                return assert_eq!(id, Some(ending), "the ending is lost");
            }
            (_, Place::Daily(_) | Place::Challenge(_), Some(played)) => {
                return assert_eq!(id, Some(&played.id), "a once-only word is offered again");
            }
            (Deal::NewGame, Place::Solo | Place::Evil | Place::TwoPlayer, _) => {}
            _ => self.check_resumed(id, &rounds),
        }
        if let Some(record) = record.filter(|_| !is_trial) {
            assert_eq!(record.mode, place.mode());
            let people = &self.model.people;
            let is_theirs = people.is_called(&record.player, people.current_name());
            assert!(is_theirs || place.is_shared(), "{record:?} is not the current player's");
        }
        let is_new = id.is_some_and(|id| !waiting.contains(id));
        if let Some(list) = place.list() {
            self.check_word_from_list(place, list, record, is_new);
        }
        if let (Place::Teams(_), true) = (place, is_new) {
            let (played, expected) =
                (self.tab.board().unwrap(), self.model.team_match(&place.topic()));
            assert_eq!(played.match_id.as_ref(), Some(&expected), "the teams' match is lost");
            assert!(
                self.model.team_turns(&expected).contains(&played.turn),
                "the wrong team opens"
            );
        }
        assert_eq!(record.is_none(), screen.state().phase == Phase::UsedUp);
    }

    fn has_ended(&self, id: &str) -> bool {
        self.model.rounds.get(id).is_some_and(Played::is_finished)
    }

    /// The begun rounds that the current player could be shown there.
    pub fn rounds_at(&self, place: &Place) -> Vec<&Played> {
        let (mode, topic, name) = (place.mode(), place.topic(), self.model.people.current_name());
        let rounds = self.model.rounds.values().filter(|it| it.mode == mode && it.topic == topic);
        rounds.filter(|it| place.is_shared() || self.model.is_by(it, name)).collect()
    }

    /// A begun round that is never offered again has as good as vanished.
    fn check_resumed(&self, shown: Option<&Id>, rounds: &[&Played]) {
        let left: Vec<_> = rounds.iter().filter(|it| !it.is_finished()).map(|it| &it.id).collect();
        let is_resumed = shown.is_some_and(|id| left.contains(&id));
        let is_own = shown.is_some_and(|id| self.tab.shown.contains(id));
        if left.iter().any(|&id| self.tab.moved_in.contains(id)) {
            assert!(is_resumed && is_own, "{shown:?} is shown, not this tab's round in {left:?}");
        } else if !left.is_empty() {
            assert!(is_resumed || is_own, "{shown:?} is shown, and none of {left:?} is resumed");
        }
    }

    fn check_word_from_list(
        &self,
        place: &Place,
        OpenList { list, loaded, .. }: &OpenList,
        record: Option<&Record>,
        is_new: bool,
    ) {
        let matches = match place {
            Place::Teams(_) => vec![self.model.team_match(&place.topic())],
            _ => self.model.list_matches(&loaded.id, list),
        };
        let unplayed = |id: &Id| self.model.progress(id, list).unplayed;
        let Some(record) = record else {
            // Teams who play a list again get as many words as it had then.
            let stored = Match::load(self.tab.device.storage(), &matches[0]);
            let length = stored.and_then(|it| teams::plan_of(&it).length).unwrap_or(usize::MAX);
            let played = self.model.rounds_of(&matches[0]).filter(|it| it.is_finished()).count();
            let left = unplayed(&matches[0]);
            return assert!(
                left.is_empty() || played >= length,
                "the list ends with {left:?} left"
            );
        };
        if !record.round.is_begun() {
            let dealt = entry(record.round.secret().text(), &record.clue);
            assert!(list.entries.contains(&dealt), "{:?} is out of date", record.encode());
            assert_eq!(record.round.rules(), list.rules, "the rules are not the list's");
        }
        if is_new {
            let played = self.tab.board().unwrap();
            let id = played.match_id.as_ref().filter(|id| matches.contains(id));
            let id = id.unwrap_or_else(|| panic!("{played:?} is in none of {matches:?}"));
            assert!(unplayed(id).contains(&played.word()), "{:?} comes again", played.word());
        }
    }
}
