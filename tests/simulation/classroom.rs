//! Spelling, and the projector's Undo and timer.

use hangman::play::modes::teams;
use hangman::records::record::mode::Mode;
use hangman::school::spelling::{Grade, Spelling};
use rand::RngExt;

use crate::dealing::Deal;
use crate::model::{Id, Played};
use crate::user::User;

impl User<'_, '_> {
    /// A few words, or a fresh start once the list is done.
    pub fn spell(&mut self) -> Option<()> {
        let (open, device) = (self.any_list(), self.device());
        let spelling = Spelling(open.loaded.clone());
        for _ in 0..self.random.random_range(1..4) {
            let question = spelling.question(&*device);
            self.meet_new_players(&[]);
            let key = self.practice_key(open.id());
            let attempts = self.model.spellings.entry(key).or_default();
            let first = |word: &str| attempts.iter().find(|it| it.0 == word).map(|it| it.1.clone());
            let handed_in = spelling
                .result(&*device)
                .map(|it| Vec::from_iter(it.answers.into_iter().map(|it| it.typed)));
            assert_eq!(handed_in, open.list.words().map(first).collect(), "the first attempts");

            let Some(question) = question else {
                self.diary.note("spelt a whole list", open.id());
                spelling.start_again(&*device);
                let ids = self.model.people.ids_of(self.model.people.current_name());
                self.model.spellings.retain(|(id, list), _| !ids.contains(id) || list != open.id());
                break;
            };
            assert_eq!(question.turn, attempts.len(), "attempts are lost or doubled");
            let (word, is_right) = (question.entry.secret.text(), self.random.random_bool(0.7));
            let typed = if is_right { word.to_owned() } else { format!("{word}{}", self.now.step) };
            self.diary.note("spell", format!("{typed} in {}", open.id()));
            let mark = spelling.answer(&*device, &question, &typed, false).unwrap();
            assert_eq!(mark != Grade::Wrong, is_right);
            attempts.push((word.to_owned(), typed));
        }
        Some(())
    }

    /// One who was two players goes on with whichever practice has come furthest.
    fn practice_key(&self, list: &str) -> (Id, Id) {
        let people = &self.model.people;
        let ids = people.current.clone().into_iter().chain(people.ids_of(people.current_name()));
        let keys = ids.map(|id| (id, list.to_owned()));
        keys.rev().max_by_key(|key| self.model.spellings.get(key).map_or(0, Vec::len)).unwrap()
    }

    /// The teams' round on this board, if no other tab is ahead of it.
    fn teams_round(&self) -> Option<Played> {
        let board = self.tab.board().filter(|it| it.mode == Mode::Teams)?;
        let is_current = |it: &&Played| it.agrees_with(&board.round) && it.turn == board.turn;
        self.model.rounds.get(&board.id).filter(is_current).cloned()
    }

    pub fn run_out_of_time(&mut self) -> Option<()> {
        self.teams_round().filter(|it| !it.is_finished())?;
        self.hear_of_other_tabs();
        let mut played =
            self.teams_round().filter(|_| !self.tab.visit.as_ref().unwrap().is_deleted)?;
        self.diary.note("time out", &played.id);
        let (device, shown) = (self.device(), self.visit().screen.record().clone());
        // A second tab's timer runs out too.
        (0..2).for_each(|_| teams::time_out(&*device, &shown));
        played.turn = (played.turn + 1) % self.model.team_count(played.match_id.as_ref()?);
        self.keep(played);
        self.hear_of_other_tabs()
    }

    /// Any guess but a round's first, since the model holds only rounds that have begun.
    pub fn undo(&mut self) -> Option<()> {
        let played = self.teams_round()?;
        let before = played.before.clone().filter(|it| it.begun.is_some())?;
        let device = self.device();
        teams::undo(&*device, self.visit().screen.record())?;
        self.diary.note(if played.is_finished() { "undo an ending" } else { "undo" }, &played.id);
        self.keep(*before);
        let place = self.visit().place.clone();
        self.open(place, Deal::Arrival);
        Some(())
    }
}
