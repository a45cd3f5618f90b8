//! Matches, and their tallies by recount.

use hangman::records::record::TEAMS;
use hangman::records::storage::ids::of_first_match;

use super::{Id, Model, Played, Topic};

/// One that somebody chose to begin. The first on a list or at the projector needs no beginning.
#[derive(Clone, Debug)]
pub struct Match {
    pub id: Id,
    pub step: usize,
    pub sides: Sides,
    pub topic: Topic,
    /// The words that it leaves out of its list.
    pub skip: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Sides {
    One(Id),
    Two([Id; 2]),
    /// The scores at the start, and the teams that may open.
    Teams {
        scores: Vec<i32>,
        turns: Vec<usize>,
    },
}

pub fn first_for_teams(topic: &Topic) -> Id {
    of_first_match(TEAMS, if let Topic::List(id) = topic { Some(id) } else { None })
}

impl Model {
    pub fn find_match(&self, id: &str) -> Option<&Match> {
        self.matches.iter().find(|it| it.id == id)
    }

    pub fn rounds_of(&self, match_id: &str) -> impl Iterator<Item = &Played> {
        self.rounds.values().filter(move |it| it.match_id.as_deref() == Some(match_id))
    }

    /// The names of a match's two players, while they are two and both are here.
    pub fn rivals(&self, played: &Match) -> Option<[&str; 2]> {
        let Sides::Two([a, b]) = &played.sides else { return None };
        Some([self.people.name_of(a)?, self.people.name_of(b)?]).filter(|[a, b]| a != b)
    }

    pub fn match_between(&self, [a, b]: [&str; 2]) -> Option<&Match> {
        self.matches.iter().rfind(|it| [Some([a, b]), Some([b, a])].contains(&self.rivals(it)))
    }

    /// A player wins by finding a word, or by setting one that is not found.
    pub fn tally(&self, match_id: &str, [one, other]: [&str; 2]) -> [u32; 2] {
        [(one, other), (other, one)].map(|(name, rival)| {
            let finished = self.rounds_of(match_id).filter(|it| it.is_finished());
            finished.filter(|it| self.is_by(it, if it.is_won() { name } else { rival })).count()
                as u32
        })
    }

    pub fn team_match(&self, topic: &Topic) -> Id {
        let is_wanted = |it: &&Match| matches!(it.sides, Sides::Teams { .. }) && it.topic == *topic;
        let latest = self.matches.iter().rfind(is_wanted);
        latest.map_or_else(|| first_for_teams(topic), |it| it.id.clone())
    }

    fn team_start(&self, match_id: &str) -> (Vec<i32>, Vec<usize>) {
        match self.find_match(match_id).map(|it| &it.sides) {
            Some(Sides::Teams { scores, turns }) => (scores.clone(), turns.clone()),
            _ => (vec![0, 0], vec![0]),
        }
    }

    pub fn team_count(&self, match_id: &str) -> usize {
        self.team_start(match_id).0.len()
    }

    pub fn team_scores(&self, match_id: &str) -> Vec<i32> {
        let (mut scores, _) = self.team_start(match_id);
        for (team, points) in self.rounds_of(match_id).flat_map(|it| &it.team_points) {
            scores[*team] += points;
        }
        scores
    }

    /// The team that opens the next round. Rounds that ended together leave a choice.
    pub fn team_turns(&self, match_id: &str) -> Vec<usize> {
        let Some(last) = self.rounds_of(match_id).filter_map(|it| it.ended).max() else {
            return self.team_start(match_id).1;
        };
        self.rounds_of(match_id).filter(|it| it.ended == Some(last)).map(|it| it.turn).collect()
    }
}
