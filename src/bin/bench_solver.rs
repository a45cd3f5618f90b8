//! `bench-solver LIST` plays every word of a list with the shipped solver and with the baseline.
//! `bench-solver --packs PUBLIC` plays the packs with and without the weights.
//! A language's code may follow either. Without one it is English.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;
use std::{env, fs, thread};

use hangman::game::{Language, Outcome, Round, Secret};
use hangman::solver::benchmark::{Player, par_rounds, word_count};
use hangman::solver::weights::Weighting;
use hangman::solver::{Dictionary, protocol};
use hangman::words::packs::Pack;
use hangman::words::shipped;

const USAGE: &str = "usage: bench-solver LIST, where LIST is a file with one word a line, \
    or bench-solver --packs PUBLIC_FOLDER; a language's code may follow";
const WEIGHTINGS: [(&str, Weighting); 3] = [
    ("equal", Weighting::Equal),
    ("tiers", Weighting::TiersAlone),
    ("tiers-and-packs", Weighting::TiersAndPacks),
];
/// Each group's name, and the choice of pack that deals it.
const PACK_GROUPS: [(&str, &str); 3] =
    [("themes", ""), ("dictionary", "dictionary"), ("harder", "older")];
const MISSES_ALLOWED: [usize; 3] = [6, 7, 10];

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("bench-solver: {problem}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), String> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let language = |code: &OsString| code.to_str().and_then(Language::from_code).ok_or(USAGE);
    match arguments.as_slice() {
        [flag, public] if flag == "--packs" => score_packs(Path::new(public), Language::English),
        [flag, public, code] if flag == "--packs" => {
            score_packs(Path::new(public), language(code)?)
        }
        [list] => score_list(Path::new(list), Language::English),
        [list, code] => score_list(Path::new(list), language(code)?),
        _ => Err(USAGE.into()),
    }
}

fn read(path: &Path) -> Result<String, String> {
    let bytes =
        fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn score_packs(public: &Path, language: Language) -> Result<(), String> {
    let texts = protocol::dictionary_urls(language).into_iter().map(|url| read(&public.join(url)));
    let texts = texts.collect::<Result<Vec<_>, _>>()?;
    let mut groups = Vec::new();
    for (group, choice) in PACK_GROUPS {
        let mut secrets = Vec::new();
        for pack in Pack::chosen(language, choice) {
            let entries = shipped::entries(&read(&public.join(pack.url()))?, language);
            secrets.extend(entries.into_iter().map(|it| it.secret));
        }
        // A language that lacks the pack is given its themes again.
        if groups.iter().all(|(_, earlier)| *earlier != secrets) {
            groups.push((group, secrets));
        }
    }
    for (name, weighting) in WEIGHTINGS {
        let dictionary = Dictionary::shipped(&protocol::files(language, &texts), weighting);
        for (group, secrets) in &groups {
            let rounds = par_rounds(&dictionary, secrets);
            let count = rounds.len();
            let misses = rounds.iter().map(Round::misses).sum::<usize>() as f64 / count as f64;
            let wins = rounds.iter().filter(|round| round.outcome() == Outcome::Won).count();
            let wins = 100.0 * wins as f64 / count as f64;
            println!(
                "weights={name} packs={group} secrets={count} mean_misses={misses:.3} wins={wins:.2}%"
            );
        }
    }
    Ok(())
}

fn score_list(path: &Path, language: Language) -> Result<(), String> {
    let (name, text) = (path.display(), read(path)?);
    let dictionary = Dictionary::in_language(
        language,
        text.trim_start_matches('\u{feff}').lines().map(str::trim),
        [],
    );
    let words = sum_over_lengths(|length| word_count(&dictionary, length));
    if words == 0 {
        let keys = language.keys();
        return Err(format!("{name} has no words: expected one a line, in the letters {keys}"));
    }

    println!("words={words}");
    for misses in MISSES_ALLOWED {
        let start = Instant::now();
        let [wins, baseline] = [Player::Solver, Player::Baseline].map(|player| {
            let wins = sum_over_lengths(|length| player.wins(&dictionary, length, misses));
            100.0 * wins as f64 / words as f64
        });
        let seconds = start.elapsed().as_secs_f64();
        println!("misses={misses} wins={wins:.2}% baseline={baseline:.2}% seconds={seconds:.1}");
    }
    Ok(())
}

/// Shares the word lengths out among the cores.
fn sum_over_lengths(count: impl Fn(usize) -> usize + Sync) -> usize {
    let next_length = AtomicUsize::new(1);
    let sum = AtomicUsize::new(0);
    let work = || {
        while let length @ ..=Secret::MAX_WORD_LETTERS = next_length.fetch_add(1, Ordering::Relaxed)
        {
            sum.fetch_add(count(length), Ordering::Relaxed);
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    sum.into_inner()
}
