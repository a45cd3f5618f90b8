//! A guess splits the candidates into families: words that would get the same answer.

use super::letters::Letter;
use super::word::Word;

/// Reorders `words` and parts them into those without `letter` and those with it.
pub fn misses_and_hits<'s, 'w>(
    words: &'s mut [&'w Word],
    letter: Letter,
) -> (&'s mut [&'w Word], &'s mut [&'w Word]) {
    let mut misses = 0;
    for index in 0..words.len() {
        // Swapping every time is quicker than a branch that cannot be predicted.
        let is_miss = !words[index].has(letter);
        words.swap(misses, index);
        misses += usize::from(is_miss);
    }
    words.split_at_mut(misses)
}

/// Reorders `words` and yields each family. The family that lacks `letter`, if any, is the first.
pub fn families<'s, 'w>(
    words: &'s mut [&'w Word],
    letter: Letter,
) -> impl Iterator<Item = &'s mut [&'w Word]> {
    words.sort_unstable_by_key(|word| word.places(letter));
    words.chunk_by_mut(move |one, other| one.places(letter) == other.places(letter))
}

pub fn is_miss(family: &[&Word], letter: Letter) -> bool {
    family.first().is_some_and(|word| !word.has(letter))
}
