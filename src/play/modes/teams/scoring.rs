//! What each team earned on a word.

use crate::game::{Move, POINTS_FOR_WINNING, Round};
use crate::records::matches::Scoreboard;
use crate::records::record::Record;
use crate::records::record::details::Detail;
use crate::sorting::Order;

/// For each of `teams` teams: its guesses' points, and its share of a win's.
pub fn points(record: &Record, teams: usize) -> Vec<i32> {
    let guessers = record.details.get(Detail::Guessers).unwrap_or_default().chars();
    let guessers = guessers.filter_map(|digit| Some(digit.to_digit(10)? as usize));
    let guessers: Vec<_> = guessers.filter(|&team| team < teams).collect();
    let mut points = vec![0; teams];
    // From the end, since an upgraded round's earlier guesses are scored and name no team.
    for (&team, earned) in guessers.iter().rev().zip(points_by_guess(&record.round).iter().rev()) {
        points[team] += earned;
    }
    if let Some(&finisher) = guessers.last().filter(|_| record.is_won()) {
        points[finisher] -= POINTS_FOR_WINNING;
        share_the_win(&mut points, finisher);
    }
    points
}

/// In proportion to what each team has earned, if that is anything. Odd points go to the largest
/// remainders, and in a tie to the team that finished the word.
fn share_the_win(points: &mut [i32], finisher: usize) {
    let mut claims: Vec<_> = points.iter().map(|&earned| earned.max(0)).collect();
    if claims.iter().all(|&claim| claim == 0) {
        claims[finisher] = 1;
    }
    let total: i32 = claims.iter().sum();
    let share = |team: usize| POINTS_FOR_WINNING * claims[team] / total;
    let mut teams: Vec<_> = (0..points.len()).collect();
    teams.order_by_key(|&team| (-(POINTS_FOR_WINNING * claims[team] % total), team != finisher));
    let odd_points = POINTS_FOR_WINNING - teams.iter().map(|&team| share(team)).sum::<i32>();
    for (team, rank) in teams.into_iter().zip(0..) {
        points[team] += share(team) + i32::from(rank < odd_points);
    }
}

/// `board` once a round's guesses have been added to it.
pub(super) fn with_round(mut board: Scoreboard, record: &Record) -> Scoreboard {
    let earned = points(record, board.scores.len());
    for (score, earned) in board.scores.iter_mut().zip(earned) {
        *score = score.saturating_add(earned);
    }
    board.turn = turn_in(record, &board);
    board
}

pub(super) fn turn_in(record: &Record, board: &Scoreboard) -> usize {
    let noted = record.details.number(Detail::Turn);
    noted.filter(|&team| team < board.scores.len()).unwrap_or(board.turn)
}

/// What a free slip or the clue scores is nothing, and giving up is no one team's doing.
pub(super) fn takes_a_turn(round: &Round, points: i32) -> bool {
    points != 0 && !round.has_played(&Move::GiveUp)
}

fn points_by_guess(round: &Round) -> Vec<i32> {
    let mut replay = Round::new(round.secret().clone(), round.rules());
    let points = |played: &Move| {
        let before = replay.score();
        replay.play(played.clone());
        Some(replay.score() - before).filter(|&points| takes_a_turn(&replay, points))
    };
    round.moves().filter_map(points).collect()
}
