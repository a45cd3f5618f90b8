//! Whose turn it is at a shared device. Every pupil is a player, named or not.

use std::cmp::{Ordering, Reverse};
use std::collections::HashSet;

use crate::links::route::Route;
use crate::links::shared_list;
use crate::lists::options::Activity;
use crate::play::device::Device;
use crate::play::modes::list;
use crate::play::players;
use crate::play::word_list::WordList;
use crate::records::history::History;
use crate::records::players::roster::Roster;
use crate::records::players::{current_name, name_of, names};
use crate::records::preferences::{Preference, Preferences};
use crate::records::storage::Storage;
use crate::records::work::Work;
use crate::records::{unfinished, upgrade};
use crate::sorting::Order;

use super::guessed;

/// A pupil who has given no name goes by one of these, which a child can remember in any language.
const ANIMALS: &str = "🦊🐼🐸🐙🦁🐢🐝🐧🦉🐳🐰🐞🦋🐨🐬🦒";

pub fn is_unnamed(name: &str) -> bool {
    name.chars()
        .next()
        .is_none_or(|first| ANIMALS.contains(first) && !name.contains(char::is_alphabetic))
}

pub fn has_anyone_begun(storage: &dyn Storage, list: &str) -> bool {
    Work::is_any_on_list(storage, list)
        || !upgrade::practice_on_list(storage, list).is_empty()
        || !list::passes(storage, list).is_empty()
}

/// Makes work of whatever has been done on the list and is not work yet.
pub fn gather(device: &dyn Device, list: &WordList) {
    let storage = device.storage();
    guessed::copy_rounds(device, list);
    for key in upgrade::practice_on_list(storage, &list.id) {
        let is_right = |word: &str, typed: &str| {
            let place = list.rows.iter().position(|row| row.word == word);
            place.map_or(word == typed, |it| list.task(it, Activity::Spelling).accepts(typed))
        };
        upgrade::move_practice(storage, &key, is_right, |work| {
            let mut work =
                list.copied_into(Work { activity: Activity::Spelling, try_number: 1, ..work });
            work.signed = upgrade::signature(storage, &work).filter(|_| work.is_complete());
            let is_done = work.steps.is_empty() || storage.get(&work.key()).is_some();
            // With no room, the work goes on in memory and the practice stays.
            is_done
                || storage.try_save(&work.key(), &work).inspect_err(|_| work.save(storage)).is_ok()
        });
    }
}

/// Someone whose turn it may be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub name: String,
    /// The last that they did on the list.
    pub work: Option<Work>,
}

/// Whoever has a name or any work here: those who have begun the list first, and then `by_name`.
pub fn pupils(
    storage: &dyn Storage,
    list: &str,
    by_name: impl Fn(&str, &str) -> Ordering,
) -> Vec<Pupil> {
    let (roster, works) = (Roster::load(storage), Work::all(storage));
    let mut names = roster.names();
    // Work whose profile is missing is the guest's.
    names.extend((!names.contains(&"")).then_some(""));
    let pupil = |name: &str| {
        let theirs = || works.iter().filter(|work| roster.belongs_to(&work.owner, name));
        let work = theirs()
            .filter(|it| it.list.id == list)
            .max_by_key(|it| it.steps.last().map(|it| it.time));
        (!is_unnamed(name) || theirs().next().is_some())
            .then(|| Pupil { name: name.to_owned(), work: work.cloned() })
    };
    let mut pupils: Vec<_> = names.into_iter().filter_map(pupil).collect();
    let rank = |it: &Pupil| (Reverse(it.work.is_some()), is_unnamed(&it.name));
    pupils.order_by(|a, b| rank(a).cmp(&rank(b)).then_with(|| by_name(&a.name, &b.name)));
    pupils
}

/// Everyone's work: the latest list's first, and within each list `by_name` of its pupil.
pub fn by_list(storage: &dyn Storage, by_name: impl Fn(&str, &str) -> Ordering) -> Vec<Vec<Work>> {
    let (roster, mut lists) = (Roster::load(storage), Vec::<Vec<Work>>::new());
    for work in Work::all(storage) {
        let at = lists.iter().position(|it| it[0].list.id == work.list.id);
        let mut works = at.map(|at| lists.remove(at)).unwrap_or_default();
        let comes_first =
            |it: &Work| by_name(roster.name_of(&it.owner), roster.name_of(&work.owner)).is_le();
        works.insert(works.partition_point(comes_first), work);
        lists.insert(0, works);
    }
    lists
}

/// Whether all the work on the list is the current player's.
pub fn is_alone_on(storage: &dyn Storage, list: &str) -> bool {
    let name = current_name(storage);
    Work::on_list(storage, list)
        .iter()
        .all(|work| names::is_same(&name_of(storage, &work.owner), &name))
}

/// The last pupil may have turned the voice off, and the next is to hear the words. An animal who
/// has done nothing was a slip of the finger, and goes.
pub fn pass_to(device: &dyn Device, name: &str) {
    let (storage, last) = (device.storage(), current_name(device.storage()));
    players::switch_to(device, name);
    if !names::is_same(name, &last) {
        if Preferences::load(storage).is_muted {
            Preference::Sound.set(storage, "");
        }
        if !last.is_empty() && is_unnamed(&last) && !names_in_use(storage).contains(&last) {
            players::delete(device, &last);
        }
    }
}

/// To a pupil with no name, no work and no rounds.
pub fn pass_to_someone_else(device: &dyn Device, list: &WordList) {
    gather(device, list);
    let taken = names_in_use(device.storage());
    let numbers = [String::new()].into_iter().chain((2..).map(|number| format!(" {number}")));
    let mut names =
        numbers.flat_map(|number| ANIMALS.chars().map(move |it| format!("{it}{number}")));
    pass_to(device, &names.find(|name| !taken.contains(name)).unwrap_or_default());
}

/// Of the players who have any work, or any round that has begun.
fn names_in_use(storage: &dyn Storage) -> HashSet<String> {
    let rounds = History::load(storage).rounds.into_iter().chain(unfinished::all(storage));
    let players = rounds.filter(|record| record.round.is_begun()).map(|record| record.player);
    let ids: HashSet<_> =
        Work::all(storage).into_iter().map(|work| work.owner).chain(players).collect();
    ids.iter().map(|id| name_of(storage, id)).collect()
}

/// A link to the work's own copy of its list, unless the list is too long for that.
pub fn way_back(work: &Work) -> Option<Route> {
    shared_list::encode(&work.list)
        .filter(|_| work.list.entries.len() == work.size)
        .map(Route::SharedList)
}

pub fn delete(storage: &dyn Storage, work: &Work) {
    guessed::disown_rounds(storage, work);
    storage.remove(&work.key());
}
