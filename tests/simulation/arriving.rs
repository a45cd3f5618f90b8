//! Coming to a screen, and leaving it.

use hangman::links::challenge::Challenge;
use hangman::play::actions::Action;
use hangman::play::modes::challenge::{Origin, ReceivedChallenge};
use hangman::play::modes::daily::{self, Daily};
use hangman::play::modes::list::ListGame;
use hangman::play::modes::solo::Solo;
use hangman::play::modes::teams::{TeamsOnList, TeamsOnPacks};
use hangman::play::modes::two_player::TwoPlayer;
use hangman::play::sitting;
use hangman::records::record::mode::Mode;
use hangman::records::unfinished;
use rand::RngExt;
use time::Duration;

use crate::dealing::Deal;
use crate::model::{Id, Played, Topic};
use crate::place::Place;
use crate::user::{OpenTab, User, Visit};

/// All that the evil opponent knows.
const EVIL_WORDS: &str =
    "batter better bitter butter matter mutter fashion passion mansion mission pension";

impl User<'_, '_> {
    pub fn go_somewhere(&mut self) -> Option<()> {
        let place = match self.random.random_range(0..16) {
            0..2 => Place::Solo,
            2..4 => Place::Daily(daily::current_word(&*self.device()).date),
            4 => Place::Daily(self.now.date - Duration::days(self.random.random_range(0..4))),
            5..7 => Place::Evil,
            7..10 => Place::Challenge(self.any_challenge()?),
            10 => Place::TwoPlayer,
            11..14 => Place::List(self.any_list()),
            14 => Place::Teams(None),
            _ => Place::Teams(Some(self.any_list())),
        };
        self.open(place, Deal::Arrival);
        Some(())
    }

    /// From the archive, days later perhaps, when it must not mend the streak.
    pub fn return_to_a_daily_word(&mut self) -> Option<()> {
        let (name, today) = (self.model.people.current_name(), self.now.date);
        let left = self.model.in_play().filter(|it| self.model.is_by(it, name));
        let dates =
            left.filter_map(|it| if let Topic::Day(day) = it.topic { Some(day) } else { None });
        let date = dates.filter(|&date| date < today).min()?;
        self.open(Place::Daily(date), Deal::Arrival);
        Some(())
    }

    /// Most trouble comes of two tabs on one game.
    pub fn follow_another_tab(&mut self) -> Option<()> {
        let (place, _) = self.pick(self.in_other_tabs.clone())?;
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
        self.diary.note("open", format!("{} ({:?}) as {who:?}", place.mode().id(), place.topic()));
        self.tab.visit = None;
        if let Place::List(list) | Place::Teams(Some(list)) = &mut place
            && !list.is_from_link
        {
            let Some(saved) = self.saved_list(list.id()) else { return };
            *list = saved;
        }
        let (tab, mut is_trial) = (self.tab.device.clone(), false);
        let screen = match &place {
            Place::Solo => tab.screen(Solo),
            Place::Daily(date) => tab.screen(Daily((*date).into())),
            Place::Evil => tab.screen(tab.browser.evil(EVIL_WORDS)),
            Place::Challenge(challenge) => {
                let received = ReceivedChallenge::new(&*tab, challenge.clone());
                is_trial = self.check_origin(&place, challenge, received.origin());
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

    /// Someone who has played a challenge, or asked for its clue, is not taken for its setter.
    /// Gives whether the player has sent this word, and so is not dealt it afresh.
    fn check_origin(&mut self, place: &Place, link: &Challenge, origin: Origin) -> bool {
        let (people, topic) = (&self.model.people, place.topic());
        let is_theirs = |id: &Id| people.is_called(id, people.current_name());
        let has_sent = self.model.sent.iter().any(|(id, sent)| *sent == topic && is_theirs(id));
        let has_received = !self.rounds_at(place).is_empty()
            || unfinished::all(self.device().storage()).iter().any(|record| {
                record.mode == Mode::Challenge
                    && is_theirs(&record.player)
                    && Topic::of_challenge(record) == topic
            });
        let (knows_it, is_from_them) =
            (has_sent && !has_received, link.from.as_ref().is_some_and(is_theirs));
        let is_fair = match origin {
            Origin::Friend => true,
            Origin::Own => has_sent,
            Origin::ReplyToOwnWord => knows_it,
        };
        assert!(is_fair, "{topic:?} is taken for the player's own");
        assert!(
            origin != Origin::Own || is_from_them,
            "another's link is taken for the player's own"
        );
        // They may have sent the same word twice, with two scores.
        if knows_it && is_from_them && link.score_to_beat.is_none() {
            assert_eq!(origin, Origin::Own, "{topic:?}");
            self.diary.note("opened their own challenge", "");
        }
        (knows_it && link.daily.is_none()) || self.finished_elsewhere(place).is_some()
    }

    /// The player's first round on the word of a challenge that they have neither sent nor begun.
    pub fn finished_elsewhere(&self, place: &Place) -> Option<&Played> {
        let Place::Challenge(Challenge { entry, daily: None, .. }) = place else { return None };
        let (people, topic) = (&self.model.people, place.topic());
        let name = people.current_name();
        let has_sent =
            self.model.sent.iter().any(|(id, sent)| *sent == topic && people.is_called(id, name));
        let is_same = |it: &&Played| {
            it.round.secret() == &entry.secret
                && it.mode != Mode::Evil
                && self.model.is_by(it, name)
        };
        self.model
            .finished()
            .into_iter()
            .find(is_same)
            .filter(|_| !has_sent && self.rounds_at(place).is_empty())
    }
}
