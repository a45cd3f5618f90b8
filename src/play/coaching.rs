//! Putting a player's recent rounds to the coach, to see how they are getting on.

use crate::game::Language;
use crate::records::pars::Pars;
use crate::records::record::Record;
use crate::records::statistics::count::in_an_average;
use crate::records::statistics::trend::{self, Trend};
use crate::solver::protocol::{Answer, Request};
use crate::solver::{Tip, has_dictionary};

use super::device::{Device, Pending};

/// How many of the latest rounds a tip is drawn from.
const REVIEWED: usize = 20;
/// So that leaving the screen loses little of the work.
const PARS_PER_SAVE: usize = 100;

/// Puts a request to the solver in a language, and gives `None` if it cannot be reached.
pub type Solver = Box<dyn Fn(Language, Request) -> Pending<'static, Option<Answer>>>;

/// Copies of those of a player's rounds that the coach can measure.
pub fn measured(device: &dyn Device, rounds: &[&Record]) -> Vec<Record> {
    let today = device.today();
    let is_measured = |it: &&Record| trend::is_measured(it, today) && has_dictionary(language(it));
    rounds.iter().copied().filter(is_measured).cloned().collect()
}

fn language(record: &Record) -> Language {
    record.round.secret().language()
}

/// The solver holds one dictionary at a time, so each language's rounds go together. Each comes
/// with its place.
fn by_language(rounds: &[Record]) -> impl Iterator<Item = (usize, &Record)> {
    let in_language = |wanted| rounds.iter().enumerate().filter(move |it| language(it.1) == wanted);
    crate::solver::languages().flat_map(in_language)
}

/// Gives `None` if the coach cannot be reached. `report` hears how many rounds have been seen to.
pub async fn trend(
    device: &dyn Device,
    solver: &Solver,
    mut pars: Pars,
    rounds: &[Record],
    report: impl Fn(usize),
) -> Option<Trend> {
    let mut asked = 0;
    for (done, (_, record)) in by_language(rounds).enumerate() {
        if pars.get(&record.round).is_none() {
            report(done);
            let request = Request::Par { round: record.encode() };
            let Answer::Par(par) = solver(language(record), request).await? else { return None };
            pars.note(&record.round, par);
            asked += 1;
            if asked % PARS_PER_SAVE == 0 {
                pars.save(device.storage());
            }
        }
    }
    if asked > 0 {
        pars.save(device.storage());
    }
    let over_par =
        |it: &Record| Some((it.day, in_an_average(&it.round) - pars.get(&it.round)?? as i32));
    Some(Trend::of(&rounds.iter().filter_map(over_par).collect::<Vec<_>>(), device.today()))
}

/// Gives `None` if the latest rounds had no turning point, or the coach cannot be reached.
pub async fn tip(solver: &Solver, rounds: &[Record]) -> Option<Tip> {
    let latest = &rounds[rounds.len().saturating_sub(REVIEWED)..];
    let mut reviews = vec![None; latest.len()];
    for (place, record) in by_language(latest) {
        let request = Request::Review { round: record.encode() };
        let Answer::Review(review) = solver(language(record), request).await? else { return None };
        reviews[place] = review.par.is_some().then(|| (record.id.clone(), review));
    }
    Tip::from_reviews(&reviews.into_iter().flatten().collect::<Vec<_>>())
}
