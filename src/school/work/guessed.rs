//! Work in Hangman. Its rounds are saved as they are played, and its steps are copied from them.

use std::collections::{HashMap, HashSet};

use crate::lists::options::Activity;
use crate::play::device::Device;
use crate::play::modes::list::{self, ListGame};
use crate::play::word_list::WordList;
use crate::records::matches::Match;
use crate::records::record::Record;
use crate::records::record::details::Detail;
use crate::records::storage::{Storage, ids};
use crate::records::work::{StepKind, Work, WorkStep};
use crate::records::{rounds, unfinished, upgrade};
use crate::sorting::Order;

use super::portfolio::Portfolio;

/// Has the matches of work that was deleted, which would otherwise be copied again.
const NOBODY: &str = "nobody";

/// Gives each pupil's every pass through the list its work, or brings that up to date.
pub(super) fn copy_rounds(device: &dyn Device, list: &WordList) {
    let storage = device.storage();
    for (owner, pass) in list::passes(storage, &list.id) {
        let works = Work::on_list(storage, &list.id);
        let stored = works.iter().find(|work| work.match_id == pass[0].id).cloned();
        if stored.as_ref().is_some_and(Work::is_complete) {
            continue;
        }
        let mut work = stored.clone().unwrap_or_else(|| Work {
            id: pass[0].id.clone(),
            activity: Activity::Hangman,
            try_number: Portfolio::of(storage, &owner, works).next_try(Activity::Hangman),
            list: list.as_list(),
            size: list.rows.len(),
            match_id: pass[0].id.clone(),
            owner,
            ..Work::default()
        });
        // A damaged one is left as it is.
        while stored.is_none() && storage.get(&work.key()).is_some() {
            work.id = ids::of_text(&work.id);
        }
        let mut copied: HashSet<_> =
            work.steps.iter().map(|it| (it.word.clone(), it.is_attempt())).collect();
        work.steps.extend(
            steps(device, list, &pass)
                .into_iter()
                .filter(|it| copied.insert((it.word.clone(), it.is_attempt()))),
        );
        work.steps.order_by_key(|step| step.time);
        let mut work = list.copied_into(work);
        work.signed = upgrade::signature(storage, &work).filter(|_| work.is_complete());
        if !work.steps.is_empty() && stored.as_ref() != Some(&work) {
            work.save(storage);
        }
    }
}

/// Match by match, so that a word's first outcome comes before its replay's.
fn steps(device: &dyn Device, list: &WordList, pass: &[Match]) -> Vec<WorkStep> {
    let (storage, mut steps) = (device.storage(), Vec::new());
    let step = |kind, word: &str, round: Option<&Record>| {
        let (time, day) = round.map_or((0, device.today()), |it| (it.time, it.day));
        WorkStep { kind, word: word.to_owned(), typed: String::new(), time, date: day.to_string() }
    };
    for played in pass {
        let (progress, rounds) =
            (list.progress(storage, played), rounds::of_match(storage, &played.id));
        let rounds: HashMap<_, _> =
            rounds.iter().map(|it| (it.round.secret().text(), it)).collect();
        let outcomes = [
            (StepKind::Wrong, progress.missed),
            (StepKind::Right, progress.found),
            (StepKind::Right, progress.skipped),
        ];
        for (kind, entries) in outcomes {
            steps.extend(
                entries
                    .iter()
                    .map(|it| it.secret.text())
                    .map(|word| step(kind, word, rounds.get(word).copied())),
            );
        }
    }
    let begun = in_play(storage, pass).into_iter().filter(|it| it.round.is_begun());
    steps.extend(begun.map(|it| step(StepKind::Shown, it.round.secret().text(), Some(&it))));
    steps
}

fn in_play(storage: &dyn Storage, pass: &[Match]) -> Vec<Record> {
    let mut rounds = unfinished::all(storage);
    rounds.retain(|it| pass.iter().any(|played| it.details.get(Detail::Match) == Some(&played.id)));
    rounds
}

/// The work of the pass that the current pupil is in.
pub fn current_work(device: &dyn Device, game: &ListGame) -> Option<Work> {
    copy_rounds(device, &game.0);
    let begun = game.matches_since_start(device).swap_remove(0);
    Work::on_list(device.storage(), &game.0.id).into_iter().find(|work| work.match_id == begun.id)
}

fn pass_of(storage: &dyn Storage, work: &Work) -> Vec<Match> {
    let mut passes = list::passes(storage, &work.list.id).into_iter().map(|(_, pass)| pass);
    passes.find(|pass| pass[0].id == work.match_id).unwrap_or_default()
}

/// Has any rounds of `work` count for `player`.
pub(super) fn give_rounds(storage: &dyn Storage, work: &Work, player: &str) {
    let pass = pass_of(storage, work);
    let theirs = |record| Record { player: player.to_owned(), ..record };
    in_play(storage, &pass).into_iter().for_each(|it| unfinished::save(storage, &theirs(it)));
    for played in pass {
        rounds::of_match(storage, &played.id)
            .into_iter()
            .for_each(|it| rounds::rewrite(storage, &theirs(it)));
        played.give_to(storage, player);
    }
}

/// Its finished rounds stay in its owner's record.
pub(super) fn disown_rounds(storage: &dyn Storage, work: &Work) {
    let pass = pass_of(storage, work);
    in_play(storage, &pass).iter().for_each(|record| unfinished::remove(storage, record));
    pass.into_iter().for_each(|played| played.give_to(storage, NOBODY));
}
