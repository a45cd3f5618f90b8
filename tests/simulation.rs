//! Three tabs over one storage, and two more on a second device, driven at random through every mode.
//!
//! The test keeps a [`model`] of what the players did, and after each action [`audit`]s storage and
//! every tally against it. The model shares the rules of a round with the game, and learns the ids
//! and words that the game draws. Everything else it works out for itself.
//! A second simulation, [`tablet`], does the same for pupils' work, and [`chat`] for duels.
//!
//! `SEEDS=500..2000 cargo test --test simulation` searches further, or repeats a failure.

use std::ops::Range;

use chat::Chat;
use diary::Counts;
use tablet::Tablet;
use world::World;

#[path = "simulation/arriving.rs"]
mod arriving;
#[path = "simulation/audit.rs"]
mod audit;
#[path = "simulation/backups.rs"]
mod backups;
#[path = "simulation/board.rs"]
mod board;
#[path = "support/browser.rs"]
mod browser;
#[path = "simulation/chat.rs"]
mod chat;
#[path = "simulation/classroom.rs"]
mod classroom;
#[path = "simulation/dealing.rs"]
mod dealing;
#[path = "simulation/diary.rs"]
mod diary;
#[path = "simulation/hosting.rs"]
mod hosting;
#[path = "simulation/housekeeping.rs"]
mod housekeeping;
#[path = "support/memory.rs"]
mod memory;
#[path = "simulation/model/mod.rs"]
mod model;
#[path = "simulation/place.rs"]
mod place;
#[path = "support/pupil.rs"]
mod pupil;
#[path = "simulation/rare.rs"]
mod rare;
#[path = "support/served.rs"]
mod served;
#[path = "simulation/tablet.rs"]
mod tablet;
#[path = "simulation/user.rs"]
mod user;
#[path = "simulation/world.rs"]
mod world;

const SEEDS: Range<u64> = 0..48;
const ACTIONS_PER_SEED: usize = 300;
const TABLET_SEEDS: Range<u64> = 0..24;
const ACTIONS_PER_TABLET: usize = 150;
const CHAT_SEEDS: Range<u64> = 0..24;
const ACTIONS_PER_CHAT: usize = 400;

/// A run that seldom reaches one of these would pass without showing anything.
const MUST_HAPPEN: &[&str] = &[
    "ended solo",
    "ended daily",
    "ended evil",
    "ended challenge",
    "ended two-player",
    "ended list",
    "ended teams",
    "ended teams on a list",
    "guess",
    "clue",
    "give up",
    "new game",
    "warned of a forfeit",
    "resumed",
    "overtaken by another tab",
    "held up",
    "played on after a deletion",
    "reload",
    "close",
    "quit",
    "set a secret",
    "forfeited by a new match",
    "swap roles",
    "reset the tally",
    "start teams",
    "play again",
    "send a challenge",
    "opened their own challenge",
    "add a player",
    "switch player",
    "rename",
    "join",
    "delete a player",
    "write a list",
    "edit a list",
    "save a linked list",
    "delete a list",
    "export",
    "import",
    "imported new rounds",
    "imported a round under another id",
    "kept two apart",
    "joined two after an import",
    "time out",
    "undo",
    "undo an ending",
    "next day",
];
const OFTEN: usize = 15;

fn chosen_seeds() -> Option<Range<u64>> {
    let text = std::env::var("SEEDS").ok()?;
    let range = text.split_once("..").and_then(|(a, b)| Some(a.parse().ok()?..b.parse().ok()?));
    Some(range.expect("SEEDS is a range, such as 7..8"))
}

#[test]
fn every_round_counts_once_for_whoever_played_it() {
    let mut counts = Counts::new();
    for seed in chosen_seeds().unwrap_or(SEEDS) {
        let mut world = World::new(seed, &mut counts);
        for _ in 0..ACTIONS_PER_SEED {
            world.step();
        }
    }
    assert_all_happened(&counts, MUST_HAPPEN);
}

#[test]
fn no_attempt_on_a_shared_tablet_is_lost_doubled_or_handed_in_by_someone_else() {
    let mut counts = Counts::new();
    for seed in chosen_seeds().unwrap_or(TABLET_SEEDS) {
        let mut tablet = Tablet::new(seed, &mut counts);
        (0..ACTIONS_PER_TABLET).for_each(|_| tablet.step());
    }
    assert_all_happened(&counts, tablet::MUST_HAPPEN);
}

#[test]
fn both_see_the_same_duel_however_its_links_are_delivered() {
    let mut counts = Counts::new();
    for seed in chosen_seeds().unwrap_or(CHAT_SEEDS) {
        let mut chat = Chat::new(seed, &mut counts);
        (0..ACTIONS_PER_CHAT).for_each(|_| chat.step());
    }
    assert_all_happened(&counts, chat::MUST_HAPPEN);
}

fn assert_all_happened(counts: &Counts, kinds: &[&str]) {
    println!("{counts:#?}");
    if chosen_seeds().is_none() {
        let is_rare = |kind: &&&str| counts.get(**kind).is_none_or(|&count| count < OFTEN);
        let rare: Vec<_> = kinds.iter().filter(is_rare).collect();
        assert!(rare.is_empty(), "seen fewer than {OFTEN} times: {rare:?}");
    }
}
