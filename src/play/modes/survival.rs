//! Survival: one word after another, harder and harder, from one pool of lives.
//!
//! A run is only its rounds. Each one's id holds the run's, its own place and its device's, so two
//! tabs that deal the same place deal the same round, and two devices never do.

use std::cell::Cell;

use crate::game::{self, Move, Rules};
use crate::play::device::{Device, Pending};
use crate::play::mode::{Dealt, Failure, Forfeit, GameMode};
use crate::play::pack_words::Pool;
use crate::play::{players, saving, sitting, tab};
use crate::records::preferences::{Preference, Preferences};
use crate::records::record::Record;
use crate::records::record::details::Detail;
use crate::records::record::mode::Mode;
use crate::records::rounds;
use crate::records::statistics::runs::{self, Run, words_found};
use crate::records::storage::ids;
use crate::sorting::Order;
use crate::text::labels;
use crate::words::difficulty::{LEVELS, at_level};
use crate::words::packs::Pack;

pub const FIRST_LIVES: usize = 5;
pub const MOST_LIVES: usize = 10;
pub const LIVES_FOR_THE_CLUE: usize = game::LIVES_FOR_THE_CLUE;
/// What a word gives back if its round does not say.
const PLAIN_REWARD: usize = 2;
const RUN_ID_LENGTH: usize = 6;
const DEVICE_ID_LENGTH: usize = 4;

/// The choice of the next word. A run's first is safe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stake {
    #[default]
    Safe,
    Risky,
}

impl Stake {
    /// The lives that finding the word gives back.
    pub fn reward(self) -> usize {
        match self {
            Self::Safe => 1,
            Self::Risky => 3,
        }
    }

    /// Of the word at `place` in a run, counted from 0.
    fn level(self, place: usize) -> usize {
        match self {
            Self::Safe => (2 * place).min(LEVELS * 2 / 5),
            Self::Risky => (LEVELS * 3 / 5 + place / 2).min(LEVELS - 1),
        }
    }
}

#[derive(Default)]
pub struct Survival {
    /// For the next word only.
    pub stake: Cell<Stake>,
}

pub fn reward(record: &Record) -> usize {
    record.details.number(Detail::Reward).unwrap_or(PLAIN_REWARD)
}

/// The run's lives as `record` stands, with those that finding its word gave back.
pub fn lives(record: &Record) -> usize {
    let back = if record.is_won() { reward(record) } else { 0 };
    record.round.misses_left().saturating_add(back).min(MOST_LIVES)
}

/// The current player's finished rounds, oldest first.
fn played(device: &dyn Device) -> Vec<Record> {
    let starts: Vec<_> = players::current_ids(device).iter().map(|id| format!("{id}-s")).collect();
    let mut played = rounds::starting_with(device.storage(), &starts);
    played.retain(|record| record.mode == Mode::Survival);
    played.order_by(rounds::by_time);
    played
}

/// The current player's runs, the longest first.
pub fn best_runs(device: &dyn Device) -> Vec<Run> {
    runs::best_first(runs::runs(&played(device)))
}

/// The rounds of the branch that went furthest, in order.
pub fn words_of(device: &dyn Device, run: &Run) -> Vec<Record> {
    rounds::find(device.storage(), &run.last_round)
        .map(|it| rounds_of_run(device, &it))
        .unwrap_or_default()
}

/// The rounds of its run up to `record`, in order.
pub fn rounds_of_run(device: &dyn Device, record: &Record) -> Vec<Record> {
    runs::branch_to(record, &all_of_run(device, record))
}

fn all_of_run(device: &dyn Device, record: &Record) -> Vec<Record> {
    rounds::of_match(device.storage(), record.details.get(Detail::Match).unwrap_or_default())
}

/// The latest round of the current player's run, if they are in the middle of one.
pub fn under_way(device: &dyn Device) -> Option<Record> {
    match unfinished(device) {
        Some(record) => Some(record).filter(|record| Survival::default().is_at_stake(record)),
        None => last_word_if_found(device),
    }
}

fn unfinished(device: &dyn Device) -> Option<Record> {
    tab::resume(device, players::unfinished_in(device, Mode::Survival))
}

/// Of the latest run or, should the clock have been put back, of any that this device has left open.
fn last_word_if_found(device: &dyn Device) -> Option<Record> {
    let (played, own) = (played(device), Preference::Device.get(device.storage()));
    let open_end = |run: &str| {
        let of_run = played.iter().filter(|it| it.details.get(Detail::Match) == Some(run));
        runs::last_round(&of_run.cloned().collect::<Vec<_>>(), &own)
            .filter(|it| it.is_won())
            .cloned()
    };
    let left_open = || {
        let ends = runs::runs(&played)
            .into_iter()
            .filter(|run| !run.is_over)
            .filter_map(|run| open_end(&run.id));
        ends.rev().find(|it| it.details.get(Detail::Device) == Some(&own))
    };
    open_end(played.last()?.details.get(Detail::Match).unwrap_or_default()).or_else(left_open)
}

fn device_id(device: &dyn Device) -> String {
    let storage = device.storage();
    if !ids::is_valid(&Preference::Device.get(storage)) {
        Preference::Device.set(storage, &ids::random(DEVICE_ID_LENGTH, &mut device.random()));
    }
    Preference::Device.get(storage)
}

fn own_shelf(device: &dyn Device) -> Pool<'_> {
    let Preferences { language, pack, .. } = Preferences::load(device.storage());
    Pool::new(device, Pack::on_shelf_of(language, &pack))
}

async fn deal_after(device: &dyn Device, last: Option<&Record>, stake: Stake) -> Option<Record> {
    let player = last.map_or_else(|| device.player(), |last| last.player.clone());
    let run = last.and_then(|last| last.details.get(Detail::Match)).map(str::to_owned);
    let run = run.unwrap_or_else(|| {
        format!("{player}-s{}", ids::random(RUN_ID_LENGTH, &mut device.random()))
    });
    let (place, lives) = last.map_or((0, FIRST_LIVES), |last| (words_found(last), lives(last)));

    let level = stake.level(place);
    let (pack, entry) = own_shelf(device).draw(&|entries| at_level(entries, level)).await?;
    // These rules allow as many misses as there can be lives, so the lives always decide.
    let mut record = device.new_round(Mode::Survival, &player, &entry, Rules::TenTries);
    let own = device_id(device);
    (record.id, record.round) = (format!("{place}-{own}"), record.round.with_lives(Some(lives)));
    if let Some(before) = last.and_then(|last| last.details.get(Detail::Device)) {
        record.details.set(Detail::After, before);
    }
    record.details.set(Detail::Reward, &stake.reward().to_string());
    let record =
        record.with(Detail::Lives, &lives.to_string()).with(Detail::Place, &place.to_string());
    Some(record.with(Detail::Device, &own).with(Detail::Pack, pack.id).in_match(&run))
}

impl GameMode for Survival {
    fn heading(&self) -> Option<String> {
        Some(labels::mode(Mode::Survival))
    }

    fn caption(&self, _: &dyn Device, record: Option<&Record>) -> String {
        let theme = record.map(labels::origin).unwrap_or_default();
        match record.is_some_and(|it| reward(it) == Stake::Risky.reward()) {
            true => t!("survival.risky-caption", theme = theme),
            false => theme,
        }
    }

    fn forfeit(&self, _: &Record) -> Forfeit {
        let (heading, warning) = (t!("survival.forfeit-heading"), t!("survival.forfeit-warning"));
        Forfeit { heading, warning, ..Forfeit::default() }
    }

    /// A word that was found keeps its ending, where the next is chosen. So does one that this tab has
    /// just lost, since that is the way to the run's results.
    fn arrive<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        let is_latest =
            |it: &Record| played(device).last() == Some(it) && unfinished(device).is_none();
        let lost = sitting::last_round(device).filter(|it| !it.is_won() && is_latest(it));
        match lost.or_else(|| last_word_if_found(device).filter(|_| unfinished(device).is_none())) {
            Some(record) => Box::pin(async { Ok(record) }),
            None => self.next(device),
        }
    }

    fn next<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        Box::pin(async move {
            if let Some(record) = unfinished(device) {
                return Ok(record);
            }
            let dealt =
                deal_after(device, last_word_if_found(device).as_ref(), self.stake.get()).await;
            let dealt = dealt.ok_or(Failure::Words)?;
            self.stake.take();
            // Another tab may have dealt while the pack was on its way.
            Ok(saving::stored(device, &dealt).or_else(|| unfinished(device)).unwrap_or(dealt))
        })
    }

    /// A word cannot be passed over once the run has something to lose.
    fn is_at_stake(&self, record: &Record) -> bool {
        record.round.is_begun() || record.round.has_played(&Move::Clue) || words_found(record) > 0
    }

    fn check_next<'a>(&'a self, device: &'a dyn Device) -> Pending<'a, Result<(), Failure>> {
        Box::pin(own_shelf(device).check())
    }
}
