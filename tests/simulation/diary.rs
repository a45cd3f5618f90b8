//! What has happened in a run. It is printed if the run fails.

use std::collections::BTreeMap;
use std::fmt::Display;

const LINES_PRINTED: usize = 40;

/// How often each kind of thing has happened.
pub type Counts = BTreeMap<String, usize>;

pub struct Diary<'a> {
    seed: u64,
    /// When and where the next lines happen.
    pub heading: String,
    lines: Vec<String>,
    counts: &'a mut Counts,
}

impl<'a> Diary<'a> {
    pub fn new(seed: u64, counts: &'a mut Counts) -> Self {
        Self { seed, heading: String::new(), lines: Vec::new(), counts }
    }

    pub fn note(&mut self, kind: &str, detail: impl Display) {
        *self.counts.entry(kind.to_owned()).or_default() += 1;
        self.lines.push(format!("{}: {kind} {detail}", self.heading));
    }
}

impl Drop for Diary<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let last = &self.lines[self.lines.len().saturating_sub(LINES_PRINTED)..];
            let (seed, next) = (self.seed, self.seed + 1);
            eprintln!("Seed {seed} failed (repeat it with SEEDS={seed}..{next}), after:");
            eprintln!("{}", last.join("\n"));
        }
    }
}
