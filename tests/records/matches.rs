//! The two-player tally and the teams' scores.

use hangman::records::matches::{Duel, Teams};

use super::Memory;

#[test]
fn the_tally_follows_two_people_as_they_swap_roles() {
    let storage = Memory::new();
    let mut duel = Duel::default().between("A|da", "Bob");
    for guessed in [true, true, false] {
        duel.note(guessed);
    }
    duel.save(&storage);
    let wins = |setter, guesser| {
        let duel = Duel::load(&storage).unwrap().between(setter, guesser);
        (duel.setter.wins, duel.guesser.wins)
    };
    assert_eq!(wins("A|da", "Bob"), (1, 2));
    assert_eq!(wins("Bob", "A|da"), (2, 1));
    assert_eq!(wins("Bob", "Cy"), (0, 0));
}

#[test]
fn the_tally_knows_a_name_in_any_case_as_the_statistics_do() {
    let mut duel = Duel::default().between("Ada", "Bob");
    duel.note(true);
    assert_eq!(duel.between("bob", "ADA").setter.wins, 1);
}

#[test]
fn teams_score_in_turn() {
    let (storage, mut teams) = (Memory::new(), Teams::new(3));
    for points in [10, -2, 10, 110] {
        teams.note(points);
    }
    assert_eq!((teams.scores(), teams.turn()), (&[120, -2, 10][..], 1));
    teams.save(&storage);
    assert_eq!(Teams::load(&storage), Some(teams));
}

#[test]
fn there_are_two_to_four_teams() {
    assert_eq!([0, 2, 4, 9].map(|count| Teams::new(count).scores().len()), [2, 2, 4, 4]);
}
