//! The projector's Undo and timer.

use hangman::play::modes::teams;
use hangman::records::record::mode::Mode;

use crate::dealing::Deal;
use crate::model::Played;
use crate::user::User;

impl User<'_, '_> {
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
