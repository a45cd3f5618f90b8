//! Second chance: the words that a player has lost, until they win them.

use std::collections::HashMap;

use rand::seq::IndexedRandom;

use crate::game::Rules;
use crate::play::device::Device;
use crate::play::mode::{Dealt, GameMode, NoRound};
use crate::play::{players, tab};
use crate::records::history::History;
use crate::records::players::current_name;
use crate::records::players::roster::Roster;
use crate::records::record::Record;
use crate::records::record::details::Detail;
use crate::records::record::mode::Mode;
use crate::text::labels;
use crate::words::entry::Entry;

/// The next word is one of this many that have waited longest, so that it is no longer fresh.
const LONGEST_WAITING: usize = 5;

pub struct SecondChance;

/// Of one player's `rounds`, oldest first, the losses whose word has not been played since. A
/// list's words come back as tricky words instead, and the evil opponent's never stood still.
pub fn waiting<'a>(rounds: &[&'a Record]) -> Vec<&'a Record> {
    let word = |it: &'a Record| (it.round.secret().language(), it.round.secret().text());
    let fair = || rounds.iter().copied().filter(|it| !matches!(it.mode, Mode::List | Mode::Evil));
    let latest: HashMap<_, _> = fair().map(|it| (word(it), &it.id)).collect();
    fair().filter(|it| !it.is_won() && latest[&word(it)] == &it.id).collect()
}

fn deal(device: &dyn Device) -> Option<Record> {
    let (roster, name) = (Roster::load(device.storage()), current_name(device.storage()));
    let history = History::load(device.storage()).counted(&roster);
    let own: Vec<_> =
        history.rounds.iter().filter(|it| roster.belongs_to(&it.player, &name)).collect();
    let waiting = waiting(&own);
    // The one that was lost last waits for as long as there is another.
    let choice = waiting.len().saturating_sub(1).clamp(1, LONGEST_WAITING);
    let lost = waiting.get(..choice)?.choose(&mut device.random())?;
    let entry = Entry { secret: lost.round.secret().clone(), clue: lost.clue.clone() };
    let record = device.new_round(Mode::SecondChance, &device.player(), &entry, Rules::Classic);
    Some(match lost.pack() {
        Some(pack) => record.with(Detail::Pack, pack.id),
        None => record,
    })
}

impl GameMode for SecondChance {
    fn heading(&self) -> Option<String> {
        Some(labels::mode(Mode::SecondChance))
    }

    fn arrive<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        Box::pin(async move {
            let resumed = tab::resume(device, players::unfinished_in(device, Mode::SecondChance));
            resumed.or_else(|| deal(device)).ok_or(NoRound::UsedUp)
        })
    }
}
