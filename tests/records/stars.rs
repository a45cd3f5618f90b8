//! Stars, and what they add up to.

use hangman::records::statistics::rounds_by_stars;
use hangman::records::statistics::stars::stars;

use super::record;

#[test]
fn stars_follow_from_the_outcome_the_clue_and_the_misses() {
    for (moves, expected) in [
        ("CA", None),
        ("BDEFGHI", Some(0)),
        ("?C!", Some(0)),
        ("?CAT", Some(1)),
        ("CAXYZ?T", Some(1)),
        ("XYZCAT", Some(2)),
        ("XY(COT)(CAT)", Some(2)),
        ("XYCAT", Some(3)),
        ("(CAT)", Some(3)),
    ] {
        assert_eq!(stars(&record("one", "ada", moves).round), expected, "{moves}");
    }
}

#[test]
fn the_statistics_count_the_rounds_with_each_number_of_stars() {
    let rounds = ["CAT", "?CAT", "!", "XYZCAT", "XCAT"].map(|moves| record("one", "ada", moves));
    assert_eq!(rounds_by_stars(&rounds.each_ref()), [1, 1, 1, 2]);
}
