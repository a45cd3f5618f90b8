//! A round, as the moves that were made in it.

use hangman::game::{Move, Outcome, Round, Rules};
use hangman::records::record::Record;
use hangman::records::record::details::Detail;
use hangman::records::record::mode::Mode;
use time::Date;

use super::{Id, Moment};

/// What tells one game of a mode from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    Any,
    Day(Date),
    Challenge { word: String, clue: String, rules: Rules },
    List(Id),
}

impl Topic {
    pub fn of_challenge(record: &Record) -> Self {
        let (word, clue) = (record.round.secret().text().to_owned(), record.clue.clone());
        Self::Challenge { word, clue, rules: record.round.rules() }
    }
}

#[derive(Clone, Debug)]
pub struct Played {
    pub id: Id,
    /// The id that it was dealt under. An import may give it another.
    pub first_id: Id,
    pub player: Id,
    pub mode: Mode,
    pub topic: Topic,
    pub match_id: Option<Id>,
    /// Without the clue, which changes no count.
    pub round: Round,
    pub begun: Option<Moment>,
    pub ended: Option<Moment>,
    /// The team that guesses next.
    pub turn: usize,
    /// Who made each guess, and what it scored.
    pub team_points: Vec<(usize, i32)>,
    /// For teams, as it stood before its last move.
    pub before: Option<Box<Self>>,
}

impl Played {
    pub fn dealt(record: &Record, topic: Topic) -> Self {
        Self {
            id: record.id.clone(),
            first_id: record.id.clone(),
            player: record.player.clone(),
            mode: record.mode,
            topic,
            match_id: record.details.get(Detail::Match).map(str::to_owned),
            round: Round::new(record.round.secret().clone(), record.round.rules()),
            begun: None,
            ended: None,
            turn: record.details.get(Detail::Turn).map_or(0, |team| team.parse().unwrap()),
            team_points: Vec::new(),
            before: None,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.ended.is_some()
    }

    pub fn is_won(&self) -> bool {
        self.round.outcome() == Outcome::Won
    }

    pub fn word(&self) -> &str {
        self.round.secret().text()
    }

    /// `teams` is how many take turns, where any do.
    pub fn play(&mut self, played: Move, now: Moment, teams: usize) {
        self.before = (self.mode == Mode::Teams).then(|| Box::new(self.clone()));
        let (is_guess, before) = (played != Move::GiveUp, self.round.score());
        self.round.play(played).expect("a move that the rules allow");
        if is_guess && self.mode == Mode::Teams {
            self.team_points.push((self.turn, self.round.score() - before));
            if self.is_won() {
                self.share_the_win(teams);
            }
            self.turn = (self.turn + 1) % teams;
        }
        self.begun.get_or_insert(now);
        self.ended = (self.round.outcome() != Outcome::Playing).then_some(now);
    }

    /// Each odd point in turn goes to the team that rounding has cost most.
    fn share_the_win(&mut self, teams: usize) {
        self.team_points.push((self.turn, -100));
        let earned = |team| self.team_points.iter().filter(|it| it.0 == team).map(|it| it.1).sum();
        let mut claims: Vec<i32> = (0..teams).map(|team| i32::max(earned(team), 0)).collect();
        if claims.iter().all(|&claim| claim == 0) {
            claims[self.turn] = 1;
        }
        let total: i32 = claims.iter().sum();
        let mut shares: Vec<_> = claims.iter().map(|claim| 100 * claim / total).collect();
        while shares.iter().sum::<i32>() < 100 {
            let owed =
                |&team: &usize| (100 * claims[team] - shares[team] * total, team == self.turn);
            let team = (0..teams).rev().max_by_key(owed).unwrap();
            shares[team] += 1;
        }
        self.team_points.extend(shares.into_iter().enumerate());
    }

    pub fn forfeit(&mut self, now: Moment) {
        self.play(Move::GiveUp, now, 1);
    }

    /// Whether `round` has had the same moves, to the same effect.
    pub fn agrees_with(&self, round: &Round) -> bool {
        round.turns().iter().filter(|turn| turn.played != Move::Clue).eq(self.round.turns())
    }
}
