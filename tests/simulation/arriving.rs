//! Going to a screen, and which round it must then show.

use hangman::game::{Language, Secret};
use hangman::links::challenge::Challenge;
use hangman::play::actions::{Action, Phase};
use hangman::play::challenge::ReceivedChallenge;
use hangman::play::daily::{self, Daily};
use hangman::play::list::ListGame;
use hangman::play::sitting;
use hangman::play::solo::Solo;
use hangman::play::teams::{TeamsOnList, TeamsOnPacks};
use hangman::play::two_player::TwoPlayer;
use hangman::records::record::{Mode, Record};
use hangman::records::unfinished;
use hangman::words::list::Entry;
use rand::RngExt;
use time::{Date, Duration};

use crate::board::Awaited;
use crate::housekeeping::OpenList;
use crate::model::{Id, Played, Topic};
use crate::user::{OpenTab, User, Visit};

/// All that the evil opponent knows.
const EVIL_WORDS: &str = "baseball football handball softball meatball snowball \
                          something somewhere sometimes therefore elsewhere";

#[derive(Clone)]
pub enum Place {
    Solo,
    Daily(Date),
    Evil,
    Challenge(Challenge),
    TwoPlayer,
    List(OpenList),
    Teams(Option<OpenList>),
}

/// How a screen came to be dealing.
pub enum Deal {
    Arrival,
    /// Back to the ending of this round.
    Return(Id),
    NewGame,
}

pub fn entry(word: &str, clue: &str) -> Entry {
    Entry { secret: Secret::new(word, Language::English).unwrap(), clue: clue.to_owned() }
}

impl Place {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Solo => Mode::Solo,
            Self::Daily(_) => Mode::Daily,
            Self::Evil => Mode::Evil,
            Self::Challenge(_) => Mode::Challenge,
            Self::TwoPlayer => Mode::TwoPlayer,
            Self::List(_) => Mode::List,
            Self::Teams(_) => Mode::Teams,
        }
    }

    pub fn topic(&self) -> Topic {
        match self {
            Self::Daily(date) => Topic::Day(*date),
            Self::Challenge(Challenge { entry, rules, .. }) => {
                let (word, clue) = (entry.secret.text().to_owned(), entry.clue.clone());
                Topic::Challenge { word, clue, rules: *rules }
            }
            _ => self.list().map_or(Topic::Any, |list| Topic::List(list.id().to_owned())),
        }
    }

    pub fn list(&self) -> Option<&OpenList> {
        match self {
            Self::List(list) | Self::Teams(Some(list)) => Some(list),
            _ => None,
        }
    }

    pub fn has_one_round(&self) -> bool {
        matches!(self, Self::Daily(_) | Self::Challenge(_))
    }

    /// Whether its rounds are the same whoever the current player is.
    fn is_shared(&self) -> bool {
        matches!(self, Self::TwoPlayer | Self::Teams(_))
    }
}

impl User<'_, '_> {
    pub fn go_somewhere(&mut self) -> Option<()> {
        let place = match self.random.random_range(0..14) {
            0..2 => Place::Solo,
            2..4 => Place::Daily(daily::current_date(&*self.device())),
            4 => Place::Daily(self.now.date - Duration::days(self.random.random_range(0..4))),
            5 => Place::Evil,
            6..8 => Place::Challenge(self.any_challenge()?),
            8 => Place::TwoPlayer,
            9..12 => Place::List(self.any_list()),
            12 => Place::Teams(None),
            _ => Place::Teams(Some(self.any_list())),
        };
        self.open(place, Deal::Arrival);
        Some(())
    }

    pub fn reload(&mut self) -> Option<()> {
        let Visit { place, board, .. } = self.tab.visit.take()?;
        self.diary.note("reload", "");
        let ending = board.filter(Played::is_finished);
        self.open(place, ending.map_or(Deal::Arrival, |played| Deal::Return(played.id)));
        Some(())
    }

    /// Another tab takes its place.
    pub fn close(&mut self) -> Option<()> {
        self.diary.note("close", "");
        *self.tab = OpenTab::new(&self.tab.device.browser);
        Some(())
    }

    pub fn quit(&mut self) -> Option<()> {
        self.diary.note("quit", "");
        sitting::end(&*self.device());
        self.tab.visit = None;
        self.tab.sitting.clear();
        Some(())
    }

    /// A saved list is read afresh, and may have gone.
    pub fn open(&mut self, mut place: Place, deal: Deal) {
        let who = self.model.people.current_name();
        self.diary.note("open", format!("{:?} {:?} as {who:?}", place.mode(), place.topic()));
        self.tab.visit = None;
        if let Place::List(list) | Place::Teams(Some(list)) = &mut place
            && !list.is_from_link
        {
            let Some(saved) = self.saved_list(list.id()) else { return };
            *list = saved;
        }
        let (tab, mut is_trial) = (self.tab.device.clone(), false);
        let screen = match &place {
            Place::Solo => tab.screen(Solo::default()),
            Place::Daily(date) => tab.screen(Daily { date: *date }),
            Place::Evil => tab.screen(tab.browser.evil(EVIL_WORDS)),
            Place::Challenge(challenge) => {
                let received = ReceivedChallenge::new(&*tab, challenge.clone());
                is_trial = received.is_own();
                self.check_own_challenge(&place, is_trial);
                tab.screen(received)
            }
            Place::TwoPlayer => tab.screen(TwoPlayer),
            Place::List(list) => tab.screen(ListGame(list.loaded.clone())),
            Place::Teams(None) => tab.screen(TeamsOnPacks),
            Place::Teams(Some(list)) => tab.screen(TeamsOnList(list.loaded.clone())),
        };
        self.tab.visit =
            Some(Visit { place, screen, board: None, is_trial, is_deleted: false, awaited: None });
        let ending = if let Deal::Return(id) = &deal { Some(id.clone()) } else { None };
        self.deal(Action::Arrive(ending), deal);
    }

    pub fn deal(&mut self, action: Action, deal: Deal) {
        let waiting = unfinished::all(self.device().storage());
        let waiting = waiting.into_iter().map(|record| record.id).collect();
        let events = self.visit().screen.begin(action);
        self.meet_new_players(&[]);
        let asked_by = self.model.people.current.clone();
        self.wait(Awaited::Round { deal, asked_by, waiting }, events);
    }

    /// Takes the round that the screen now shows into the model of its board.
    pub fn accept_round(&mut self, record: &Record) {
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
        visit.is_deleted = self.model.is_orphan(&played);
        self.tab.shown.insert(played.id.clone());
        visit.board = Some(played);
    }

    /// For a deal that nothing came between. `waiting` were in storage before it.
    pub fn check_deal(&self, deal: &Deal, waiting: &[Id]) {
        let Visit { place, screen, is_trial, .. } = self.tab.visit.as_ref().unwrap();
        let record = screen.state().record.as_ref();
        let (id, rounds) = (record.map(|record| &record.id), self.rounds_at(place));
        let first_to_end = rounds.iter().filter(|it| it.is_finished()).min_by_key(|it| it.ended);
        match (deal, place, first_to_end) {
            (Deal::Return(ending), ..) if self.has_ended(ending) => {
                return assert_eq!(id, Some(ending), "the ending is lost");
            }
            (_, Place::Daily(_) | Place::Challenge(_), Some(played)) => {
                return assert_eq!(id, Some(&played.id), "a once-only word is offered again");
            }
            (Deal::NewGame, Place::Solo | Place::Evil, _) => {}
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
    pub fn check_resumed(&self, shown: Option<&Id>, rounds: &[&Played]) {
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
            return assert_eq!(unplayed(&matches[0]), [""; 0], "the list ends with words left");
        };
        if !record.round.is_begun() {
            let dealt = entry(record.round.secret().text(), &record.clue);
            assert!(list.entries.contains(&dealt), "{dealt:?} is not as the list now has it");
            assert_eq!(record.round.rules(), list.rules, "the rules are not the list's");
        }
        if is_new {
            let played = self.tab.board().unwrap();
            let id = played.match_id.as_ref().filter(|id| matches.contains(id));
            let id = id.unwrap_or_else(|| panic!("{played:?} is in none of {matches:?}"));
            assert!(unplayed(id).contains(&played.word()), "{:?} comes again", played.word());
        }
    }

    /// Someone who has played a challenge, or asked for its clue, is not taken for its sender.
    fn check_own_challenge(&mut self, place: &Place, is_own: bool) {
        let (people, topic) = (&self.model.people, place.topic());
        let is_theirs = |id: &Id| people.is_called(id, people.current_name());
        let has_sent = self.model.sent.iter().any(|(id, sent)| *sent == topic && is_theirs(id));
        let has_received = !self.rounds_at(place).is_empty()
            || unfinished::all(self.device().storage()).iter().any(|record| {
                record.mode == Mode::Challenge
                    && is_theirs(&record.player)
                    && Topic::of_challenge(record) == topic
            });
        assert_eq!(is_own, has_sent && !has_received, "whether {topic:?} is the player's own");
        if is_own {
            self.diary.note("opened their own challenge", "");
        }
    }
}
