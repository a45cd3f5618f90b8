use super::*;

/// The most words that any way of playing can find, by trying every letter at every turn.
fn brute_force(words: &[&str], untried: &str, misses_left: usize) -> usize {
    if misses_left == 0 {
        return 0;
    }
    let wins_after = |letter| {
        let mut families: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &word in words {
            families.entry(places(word, letter)).or_default().push(word);
        }
        let untried = untried.replace(letter, "");
        let wins = families.iter().map(|(places, family)| {
            brute_force(family, &untried, misses_left - usize::from(places.is_empty()))
        });
        wins.sum()
    };
    let is_worth_trying = |&letter: &char| words.iter().any(|word| word.contains(letter));
    untried.chars().filter(is_worth_trying).map(wins_after).max().unwrap_or(words.len())
}

#[test]
fn the_exact_search_agrees_with_brute_force() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut baseline_beaten = 0;
    for _ in 0..300 {
        let (count, length) = (random.random_range(2..=EXACT_UP_TO), random.random_range(2..=4));
        let words = random_words(&mut random, count, length);
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let dictionary = Dictionary::new(words.iter().copied(), []);
        for misses in 1..=4 {
            let wins = Player::Solver.wins(&dictionary, length, misses);
            assert_eq!(
                wins,
                brute_force(&words, "ABCDEFGHI", misses),
                "{words:?}, {misses} misses"
            );
            baseline_beaten +=
                usize::from(wins > Player::Baseline.wins(&dictionary, length, misses));
        }
    }
    assert!(baseline_beaten >= 20, "only {baseline_beaten} cases needed any search");
}

#[test]
fn the_solver_beats_the_baseline_on_real_words() {
    let dictionary = dictionary(SHIPPED_WORDS);
    let [solver, baseline] =
        [Player::Solver, Player::Baseline].map(|it| it.wins(&dictionary, 4, 7));
    assert!(solver > baseline + baseline / 50, "{solver} against {baseline}");
}

#[test]
fn the_benchmark_measures_the_solver_that_reviews() {
    let is_like_cake = |word: &&str| matches!(word.as_bytes(), [_, b'a', _, b'e']);
    let words: Vec<_> = SHIPPED_WORDS.lines().filter(is_like_cake).collect();
    let dictionary = Dictionary::new(words.iter().copied(), []);
    let is_won = |word| review(&dictionary, &played(word, Rules::Classic, "")).unwrap().solver_wins;
    let wins = words.iter().filter(|word| is_won(word)).count();
    assert_eq!(wins, Player::Solver.wins(&dictionary, 4, 7));
    assert!(wins < words.len(), "these words are too easy to tell two solvers apart");
}

#[test]
fn the_order_of_the_dictionary_makes_no_difference() {
    let mut words: Vec<_> = SHIPPED_WORDS.lines().filter(|word| word.len() == 4).collect();
    let round = played("jazz", Rules::Classic, "e a s t");
    let in_order = review(&Dictionary::new(words.iter().copied(), []), &round);
    words.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(2));
    assert_eq!(review(&Dictionary::new(words, []), &round), in_order);
}

#[test]
fn a_dictionary_keeps_each_plain_word_once() {
    let (longest, too_long) = ("a".repeat(30), "a".repeat(31));
    let words = ["cat", "CAT", "Dog", "", "a-b", "né", "a b", "r2d", &longest, &too_long];
    let dictionary = Dictionary::new(words, ["dog", "emu"]);
    assert_eq!([0, 3, 30, 31].map(|length| word_count(&dictionary, length)), [0, 3, 1, 0]);
}
