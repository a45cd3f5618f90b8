//! Ranks each language's letters by how many of its packs' one-word answers have them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::alphabets::Alphabets;
use super::packs::PackFile;

/// A Rust slice of each language's code and its capitals, the commonest first.
pub fn by_frequency(packs: &[PackFile], alphabets: &Alphabets) -> String {
    let mut counts: BTreeMap<&str, BTreeMap<char, usize>> = BTreeMap::new();
    for pack in packs {
        let case_pairs = alphabets.get(&pack.language, "case_pairs").unwrap_or_default();
        let own_capital = |small| {
            let capital = case_pairs.split(' ').find_map(|pair| pair.strip_prefix(small));
            capital.and_then(|it| it.chars().next()).unwrap_or(small)
        };
        // Phrases would count "the" hundreds of times.
        for word in pack.words().filter(|it| !it.contains(' ')) {
            let capitals = word.chars().map(own_capital).flat_map(char::to_uppercase);
            for letter in capitals.collect::<BTreeSet<_>>() {
                *counts.entry(&pack.language).or_default().entry(letter).or_default() += 1;
            }
        }
    }
    let ranked = counts.iter().map(|(language, counts)| {
        let mut letters: Vec<char> =
            counts.keys().copied().filter(|it| it.is_alphabetic()).collect();
        letters.sort_by_key(|letter| Reverse(counts[letter]));
        (language, String::from_iter(letters))
    });
    format!("&{:?}", ranked.collect::<Vec<_>>())
}
