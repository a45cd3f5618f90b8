//! What is done at a board, and what must come of it.

use hangman::game::{Guess, Move, Round};
use hangman::play::actions::{Action, Event};
use hangman::records::record::mode::Mode;
use rand::RngExt;

use crate::dealing::{Deal, Request};
use crate::model::{Played, Topic};
use crate::place::Place;
use crate::user::User;

/// That the network or the opponent is slow, so that other tabs get in first.
const CHANCE_OF_DELAY: f64 = 0.3;

/// What a screen has been asked for.
pub enum Awaited {
    Round(Request),
    Guess(Guess),
    GiveUp,
}

impl User<'_, '_> {
    fn unfinished_board(&self) -> Option<&Played> {
        self.tab.board().filter(|played| !played.is_finished())
    }

    pub fn guess(&mut self) -> Option<()> {
        let secret = self.unfinished_board()?.round.secret().clone();
        let guess = match self.random.random_range(0..10) {
            0..2 => Guess::Word(secret.text().to_owned()),
            2..5 => Guess::Letter(self.pick(secret.keys())?),
            _ => Guess::Letter(self.pick(secret.language().keys().chars())?),
        };
        self.diary.note("guess", format!("{guess:?} in {}", self.tab.round_on_show()?));
        let events = self.act(Action::Guess(guess.clone()));
        self.wait(Awaited::Guess(guess), events);
        Some(())
    }

    pub fn give_up(&mut self) -> Option<()> {
        self.unfinished_board()?.begun?;
        self.diary.note("give up", self.tab.round_on_show()?);
        let events = self.act(Action::GiveUp);
        self.wait(Awaited::GiveUp, events);
        Some(())
    }

    pub fn ask_for_clue(&mut self) -> Option<()> {
        self.unfinished_board()?;
        self.diary.note("clue", self.tab.round_on_show()?);
        self.act(Action::AskForClue);
        self.check_board();
        Some(())
    }

    /// The page hears of every change. Here it is mostly late, which is the harder case.
    pub fn hear_of_other_tabs(&mut self) -> Option<()> {
        self.diary.note("refresh", self.tab.round_on_show()?);
        self.act(Action::Refresh);
        self.check_board();
        Some(())
    }

    pub fn new_game(&mut self) -> Option<()> {
        self.diary.note("new game", self.tab.round_on_show()?);
        self.catch_up();
        let is_begun = self.unfinished_board().is_some_and(|played| played.begun.is_some());
        let visit = self.visit();
        if is_begun && !visit.is_deleted && !visit.place.has_one_round() {
            let events = visit.screen.act(Action::NewGame);
            assert!(events.contains(&Event::WouldForfeit), "a begun round is dropped unasked");
            self.diary.note("warned of a forfeit", "");
            self.check_board();
        } else {
            self.deal(Action::NewGame, Deal::NewGame);
        }
        Some(())
    }

    fn act(&mut self, action: Action) -> Vec<Event> {
        self.catch_up();
        self.visit().screen.begin(action)
    }

    /// Sees what was asked for through, now or at this tab's next step.
    pub fn wait(&mut self, awaited: Awaited, events: Vec<Event>) {
        if self.visit().screen.is_waiting() && self.random.random_bool(CHANCE_OF_DELAY) {
            self.diary.note("held up", "");
            self.visit().awaited = Some(awaited);
        } else {
            self.settle(awaited, events, false);
        }
    }

    /// All that can be done in a tab that has been held up.
    pub fn stop_waiting(&mut self) -> Option<()> {
        let awaited = self.tab.visit.as_mut()?.awaited.take()?;
        match self.random.random_range(0..10) {
            0 => return self.reload(),
            1 => return self.close(),
            _ => self.diary.note("answered", ""),
        }
        self.settle(awaited, Vec::new(), true);
        Some(())
    }

    fn settle(&mut self, awaited: Awaited, mut events: Vec<Event>, is_late: bool) {
        events.extend(self.visit().screen.finish());
        self.meet_new_players(&[]);
        match awaited {
            Awaited::Round(request) => self.receive_round(&request, &events, is_late),
            Awaited::Guess(guess) => self.expect_move(|round| round.interpret(&guess).ok()),
            Awaited::GiveUp => self.expect_move(|_| Some(Move::GiveUp)),
        }
    }

    fn expect_move(&mut self, choose: impl Fn(&Round) -> Option<Move>) {
        self.catch_up();
        self.make_move(choose);
        self.check_board();
    }

    /// A board takes in what has happened elsewhere before anything is done to it.
    fn catch_up(&mut self) {
        let visit = self.tab.visit.as_mut().unwrap();
        let Some(board) = visit.board.as_mut().filter(|it| !it.is_finished()) else { return };
        if visit.is_trial || visit.is_deleted {
            return;
        }
        match self.model.rounds.get(&board.id) {
            Some(latest) => {
                if !latest.agrees_with(&board.round) {
                    self.diary.note("overtaken by another tab", &board.id);
                }
                *board = latest.clone();
            }
            None => visit.is_deleted = board.begun.is_some() || self.model.is_orphan(board),
        }
    }

    fn make_move(&mut self, choose: impl Fn(&Round) -> Option<Move>) {
        let visit = self.tab.visit.as_mut().unwrap();
        let Some(board) = visit.board.as_mut().filter(|it| !it.is_finished()) else { return };
        // A list's rules can be corrected until the first guess, and an evil word until the last.
        let shown = visit.screen.round();
        if board.begun.is_none() {
            board.round = Round::new(shown.secret().clone(), shown.rules());
        } else if let Place::Evil = visit.place {
            board.round = board.round.with_secret(shown.secret().clone()).expect("a fair dodge");
        }
        let Some(played) = choose(&board.round) else { return };
        let teams = board.match_id.as_ref().map_or(1, |id| self.model.team_count(id));
        board.play(played, self.now, teams);
        if visit.is_deleted {
            self.diary.note("played on after a deletion", &board.id);
            self.tab.moved_in.remove(&board.id);
        } else if !visit.is_trial {
            let board = board.clone();
            self.keep(board);
        }
    }

    /// Enters a round that this tab has just changed.
    pub fn keep(&mut self, played: Played) {
        self.tab.moved_in.insert(played.id.clone());
        if played.is_finished() {
            let kind = match (played.mode, &played.topic) {
                (Mode::Teams, Topic::List(_)) => "teams on a list",
                (mode, _) => mode.id(),
            };
            self.diary.note(&format!("ended {kind}"), &played.id);
            self.tab.sitting.extend((played.mode != Mode::Teams).then(|| played.id.clone()));
        }
        self.model.rounds.insert(played.id.clone(), played);
    }

    fn check_board(&self) {
        let visit = self.tab.visit.as_ref().unwrap();
        let (board, record) = (visit.board.as_ref().unwrap(), visit.screen.record());
        assert_eq!(record.id, board.id, "the board has changed rounds");
        assert!(board.agrees_with(&record.round), "the board shows {record:?}, not {board:?}");
        assert_eq!(visit.screen.state().is_deleted, visit.is_deleted, "whether it was deleted");
    }
}
