use super::*;

pub fn start(dictionary: &Dictionary, length: usize, rules: Rules, seed: u64) -> Round {
    Round::new(evil::opening(dictionary, length, seed).unwrap(), rules)
}

pub fn play(dictionary: &Dictionary, round: &mut Round, next: Move, seed: u64) {
    *round = round.with_secret(evil::dodge(dictionary, round, &next, seed)).unwrap();
    round.play(next);
}

fn word_of(round: &Round) -> String {
    round.secret().keys().collect()
}

#[test]
fn the_final_word_agrees_with_every_answer() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    for seed in 0..300 {
        let words = random_words(&mut random, 40, 4);
        let common = &words[..8];
        let dictionary =
            Dictionary::new(words.iter().map(|it| &**it), common.iter().map(|it| &**it));
        let mut round = start(&dictionary, 4, *Rules::ALL.choose(&mut random).unwrap(), seed);
        let mut fitting = words.clone();
        while round.outcome() == Outcome::Playing {
            if random.random_ratio(1, 6) {
                let guess = fitting.choose(&mut random).unwrap().clone();
                play(&dictionary, &mut round, Move::Word(guess.clone()), seed);
                assert_eq!(round.outcome() == Outcome::Won, fitting.len() == 1);
                fitting.retain(|word| (*word == guess) == (round.outcome() == Outcome::Won));
            } else {
                let key = random.random_range('A'..='K');
                play(&dictionary, &mut round, Move::Letter(key), seed);
                let answer = places(&word_of(&round), key);
                fitting.retain(|word| places(word, key) == answer);
            }
            assert!(fitting.contains(&word_of(&round)), "{round:?}");
            let could_be_common = fitting.iter().any(|word| common.contains(word));
            assert_eq!(common.contains(&word_of(&round)), could_be_common, "{round:?}");
        }
    }
}

#[test]
fn it_dodges_for_as_long_as_it_can() {
    let dictionary = dictionary("bat cat hat mat");
    for seed in 0..20 {
        let mut round = start(&dictionary, 3, Rules::Classic, seed);
        for key in "ATBCHM".chars() {
            play(&dictionary, &mut round, Move::Letter(key), seed);
        }
        assert_eq!((round.outcome(), round.misses(), &*word_of(&round)), (Outcome::Won, 3, "MAT"));
    }
}

#[test]
fn it_takes_the_last_miss_when_it_can() {
    let dictionary = dictionary("bat cat hat mat pat dog");
    let round = played("cat", Rules::AllOrNothing, "x y z");
    assert_eq!(evil::dodge(&dictionary, &round, &Move::Letter('A'), 0).text(), "dog");
}

#[test]
fn it_keeps_the_secret_when_nothing_else_fits() {
    let dictionary = dictionary("cat dog cave");
    assert_eq!(evil::opening(&dictionary, 9, 0), None);
    assert_eq!(evil::opening(&dictionary, usize::MAX, 0), None);
    let spanish = Round::new(Secret::new("año", Language::Spanish).unwrap(), Rules::Classic);
    let english = [("emu", "u"), ("ab cd", ""), ("café", "e"), ("cat", "cat")];
    let english = english.map(|(secret, guesses)| played(secret, Rules::Classic, guesses));
    for round in english.iter().chain([&spanish]) {
        assert_eq!(evil::dodge(&dictionary, round, &Move::Letter('C'), 0), *round.secret());
    }
}

/// A round by the baseline player, who tries the letter that is in most of the words that fit.
fn by_the_baseline(
    dictionary: &Dictionary,
    length: usize,
    rules: Rules,
    seed: u64,
) -> (Vec<char>, Round) {
    let words = SHIPPED_WORDS.lines().filter(|word| word.len() == length);
    let mut fitting: Vec<_> = words.map(str::to_uppercase).collect();
    let mut round = start(dictionary, length, rules, seed);
    let mut line = Vec::new();
    while round.outcome() == Outcome::Playing {
        let count = |&key: &char| fitting.iter().filter(|word| word.contains(key)).count();
        let key = ('A'..='Z').filter(|key| !line.contains(key)).max_by_key(count).unwrap();
        play(dictionary, &mut round, Move::Letter(key), seed);
        let answer = places(&word_of(&round), key);
        fitting.retain(|word| places(word, key) == answer);
        line.push(key);
    }
    (line, round)
}

/// With `--nocapture`, this prints the figures in `docs/solver.md`.
#[test]
fn a_good_player_loses_about_half_the_time_by_default() {
    const ROUNDS: u64 = 100;
    let dictionary = dictionary(SHIPPED_WORDS);
    let lost_at = |length| {
        let rounds =
            (0..ROUNDS).map(|seed| by_the_baseline(&dictionary, length, Rules::TenTries, seed).1);
        let lost = rounds.filter(|round| round.outcome() == Outcome::Lost).count();
        println!("letters={length} lost={lost}%");
        (length, lost)
    };
    let mut losses: Vec<_> = (5..=9).map(lost_at).collect();
    losses.retain(|(length, _)| evil::DEFAULT_LENGTHS.contains(length));
    let mean = losses.iter().map(|it| it.1).sum::<usize>() / losses.len();
    assert!((35..=65).contains(&mean), "{losses:?}");
}

/// With `--nocapture`, this prints the figures in `docs/solver.md`.
#[test]
fn a_winning_line_seldom_wins_again() {
    const LINES: u64 = 30;
    const REPLAYS: u64 = 20;
    let dictionary = dictionary(SHIPPED_WORDS);
    for length in *evil::DEFAULT_LENGTHS.start()..=*evil::LENGTHS.end() {
        let (mut wins, mut misses) = (0, 0);
        let rounds = (0..).map(|seed| by_the_baseline(&dictionary, length, Rules::TenTries, seed));
        for ((line, won), line_seed) in
            rounds.filter(|it| it.1.outcome() == Outcome::Won).zip(1..=LINES)
        {
            misses += won.misses();
            for seed in (0..REPLAYS).map(|replay| 1000 * line_seed + replay) {
                let mut round = start(&dictionary, length, Rules::TenTries, seed);
                line.iter().for_each(|&key| play(&dictionary, &mut round, Move::Letter(key), seed));
                wins += u64::from(round.outcome() == Outcome::Won);
            }
        }
        let (percent, misses) = (100 * wins / (LINES * REPLAYS), misses as f64 / LINES as f64);
        println!("letters={length} misses={misses:.1} wins_again={percent}%");
        assert!(percent < 25, "{percent}% of replays won at {length} letters");
    }
}
