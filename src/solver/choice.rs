//! Choosing the letter that is likeliest to win with the misses that remain.

use super::letters::{Letter, Letters};
use super::search::{Position, Search, is_safe};
use super::word::{LetterWeights, Word, weight_of};

/// With this many candidates or fewer, the choice is always a best one.
pub const EXACT_UP_TO: usize = 12;

/// The words that one choice may look at. This is what bounds the time of a review.
const BUDGET: u64 = 400_000;

/// The first heat has this many places. Later ones have fewer, down to `FINALISTS`.
const ENTRANTS: usize = 16;
const FINALISTS: usize = 4;

/// The solver's guess, or `None` if no word has an untried letter.
/// Reorders `words`, whose order makes no difference.
pub fn best_letter(words: &mut [&Word], untried: Letters, misses_left: usize) -> Option<Letter> {
    let tally = LetterWeights::new(words);
    let commonest = tally.commonest(untried)?;
    if tally.is_certain(commonest) || is_safe(words, misses_left) {
        return Some(commonest);
    }
    let line = Position { untried, misses_left, detours: 0 };
    if words.len() <= EXACT_UP_TO {
        exact_choice(words, line, tally.ranking(untried))
    } else {
        choice_by_heats(words, line, tally.ranking(untried))
    }
}

/// Of the letters that lose the least weight, the first in `ranking`.
fn exact_choice(
    words: &mut [&Word],
    line: Position,
    ranking: impl Iterator<Item = Letter>,
) -> Option<Letter> {
    let line = Position { detours: u32::MAX, ..line };
    let mut search = Search::new(u64::MAX);
    let (mut best, mut fewest) = (None, usize::MAX);
    for letter in ranking {
        let losses = search.guess(words, line, letter, fewest).losses;
        if losses < fewest {
            (best, fewest) = (Some(letter), losses);
        }
        if fewest == 0 {
            break;
        }
    }
    best
}

/// The step in which losses are counted. Weights are rough, so gaining under 0.5% of the odds is
/// no reason to advise a less likely letter. Among words that weigh the same, each one counts.
fn least_gain(words: &[&Word], total: usize) -> usize {
    let are_equal = words.windows(2).all(|pair| pair[0].weight == pair[1].weight);
    if are_equal { total / words.len() } else { (total / 200).max(1) }
}

struct Entrant {
    letter: Letter,
    rank: usize,
    losses: usize,
}

/// Each heat searches fewer letters with one more detour, until the budget is spent.
fn choice_by_heats(
    words: &mut [&Word],
    mut line: Position,
    ranking: impl Iterator<Item = Letter>,
) -> Option<Letter> {
    let total = weight_of(words);
    let unit = least_gain(words, total);
    let margin = (4 * total / words.len()).max(unit);
    // A letter that loses this much is unlikely to catch the leader, however it is followed up.
    let out_of_reach = |leader: usize| leader + leader / 3 + margin;
    let enter = |(rank, letter)| Entrant { letter, rank, losses: total };
    let mut field: Vec<_> = ranking.take(ENTRANTS).enumerate().map(enter).collect();
    let mut search = Search::new(BUDGET);
    let mut places = ENTRANTS;
    loop {
        let mut fewest = total;
        let mut is_exact = true;
        for entrant in &mut field {
            let outlook = search.guess(words, line, entrant.letter, out_of_reach(fewest));
            entrant.losses = entrant.losses.min(outlook.losses);
            fewest = fewest.min(entrant.losses);
            is_exact &= outlook.is_exact;
            if fewest < unit || search.is_spent() {
                break;
            }
        }
        places = (places * 2 / 3).max(FINALISTS);
        field.sort_by_key(|entrant| (entrant.losses / unit, entrant.rank));
        field.retain(|entrant| entrant.losses < out_of_reach(fewest));
        field.truncate(places);
        if fewest < unit || is_exact || field.len() <= 1 || search.is_spent() {
            return field.first().map(|entrant| entrant.letter);
        }
        line.detours += 1;
    }
}
