//! `bench-solver LIST` plays every word of a list with the shipped solver and with the baseline.

use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;
use std::{env, fs, thread};

use hangman::game::Secret;
use hangman::solver::Dictionary;
use hangman::solver::benchmark::{Player, word_count};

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
    let [path] = arguments.as_slice() else {
        return Err("usage: bench-solver LIST, where LIST is a file with one word a line".into());
    };
    let name = path.display();
    let bytes = fs::read(path).map_err(|error| format!("cannot read {name}: {error}"))?;
    let text = String::from_utf8_lossy(&bytes);
    let dictionary =
        Dictionary::new(text.trim_start_matches('\u{feff}').lines().map(str::trim), []);
    let words = sum_over_lengths(|length| word_count(&dictionary, length));
    if words == 0 {
        return Err(format!("{name} has no words: expected one a line, in the letters A to Z"));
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
