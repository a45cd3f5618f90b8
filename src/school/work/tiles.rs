//! A word's own letters to tap, for a pupil who cannot find them among all the keys.

use crate::school::marking::audible;

use super::exercise::WordToType;

/// Each tile, and whether `typed` has used it. There are none until they are needed.
pub fn tiles(question: &WordToType, typed: &str) -> Vec<(char, bool)> {
    let Some(last) = question.wrong_attempts.last().filter(|_| question.needs_tiles()) else {
        return Vec::new();
    };
    let mut tiles: Vec<(char, bool)> = Vec::new();
    for letter in audible(question.task.correction(last).0).chars() {
        tiles.insert(tiles.partition_point(|it| it.0 <= letter), (letter, false));
    }
    for letter in typed.chars() {
        if let Some(tile) = tiles.iter_mut().find(|it| **it == (letter, false)) {
            tile.1 = true;
        }
    }
    tiles
}
