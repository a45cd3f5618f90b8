//! Twelve weeks of simulated players, measured by the real coach, and their lost words.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use hangman::game::{Language, Outcome};
use hangman::play::actions::Phase;
use hangman::play::coaching::{self, Solver};
use hangman::play::device::{Device, Random};
use hangman::play::modes::second_chance::SecondChance;
use hangman::play::modes::solo::Solo;
use hangman::records::backup::Backup;
use hangman::records::history::History;
use hangman::records::pars::Pars;
use hangman::records::players::roster::Roster;
use hangman::records::record::Record;
use hangman::records::statistics::Filter;
use hangman::records::statistics::achievements::standings;
use hangman::records::statistics::trend::{Direction, Trend};
use hangman::solver::protocol::{self, Answer, Request};
use hangman::solver::{Dictionary, Habit};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use time::Duration;
use time::macros::date;

use super::browser::{Browser, Tab, run};
use super::{add_player, new_tab, rig_packs, served};

const PLAYERS: u64 = 40;

/// It remembers each word's par, which keeps forty players quick, and counts what it is asked.
fn coach(dictionary: Dictionary, asked: Rc<Cell<usize>>) -> Solver {
    let pars = RefCell::new(HashMap::new());
    Box::new(move |_, request| {
        asked.set(asked.get() + 1);
        let ask =
            || protocol::answer(&dictionary, &serde_json::to_string(&request).unwrap()).unwrap();
        let json = match &request {
            Request::Par { round } => {
                let word = Record::decode("id", round).unwrap().round.pattern();
                pars.borrow_mut().entry(word).or_insert_with(ask).clone()
            }
            _ => ask(),
        };
        Box::pin(async move { serde_json::from_str::<Answer>(&json).ok() })
    })
}

fn knowing(words: &str) -> Solver {
    coach(Dictionary::new(words.split(' '), []), Rc::default())
}

fn measured(tab: &Tab) -> Vec<Record> {
    coaching::measured(tab, &Vec::from_iter(&History::load(tab.storage()).rounds))
}

fn trend(tab: &Tab, solver: &Solver, build: &str) -> Option<Trend> {
    run(coaching::trend(tab, solver, Pars::load(tab.storage(), build), &measured(tab), |_| ()))
}

/// Two rounds a day. Their skill is the chance that a guess comes of seeing the word, and it goes
/// evenly from the first figure to the second.
fn twelve_weeks(seed: u64, (first, last): (f64, f64)) -> Rc<Tab> {
    let (tab, mut random) = (Browser::new(seed).tab(), Random::seed_from_u64(seed));
    for index in 0..168 {
        tab.browser.set_date(date!(2027 - 01 - 04) + Duration::days(index / 2));
        let (skill, mut screen) = (first + (last - first) * index as f64 / 167.0, tab.open(Solo));
        while screen.round().outcome() == Outcome::Playing {
            let (round, sees_it) = (screen.round(), random.random_bool(skill));
            let untried =
                "EARIOTNSLCUDPMHGBFYWKVXZJQ".chars().filter(|&it| round.key_found(it).is_none());
            let pool: Vec<_> = untried
                .filter(|key| !sees_it || round.secret().distinct_keys().contains(key))
                .take(4)
                .collect();
            screen.guess(&pool.choose(&mut random).unwrap().to_string());
        }
    }
    tab
}

/// With `--nocapture`, this prints the figures in `docs/rules.md`.
#[test]
fn a_player_who_improves_is_told_so_and_one_who_does_not_is_not() {
    let urls = protocol::dictionary_urls(Language::English);
    let files: Vec<_> = urls.iter().map(|url| served::read(url).unwrap()).collect();
    let solver = coach(protocol::dictionary(Language::English, &files), Rc::default());
    let told_better = |skill| {
        let trends =
            (0..PLAYERS).map(|seed| trend(&twelve_weeks(seed, skill), &solver, "").unwrap());
        let trends: Vec<_> =
            trends.inspect(|it| assert!(it.weeks.iter().all(|week| week.rounds == 14))).collect();
        let told = trends.iter().filter(|it| matches!(it.direction, Direction::Better(..))).count();
        let mean = |week: usize| {
            trends.iter().filter_map(|it| it.weeks[week].average).sum::<f64>() / PLAYERS as f64
        };
        println!(
            "skill={skill:?} first_week={:.1} last_week={:.1} told={told}/{PLAYERS}",
            mean(0),
            mean(11)
        );
        told
    };
    let [improving, slowly, steady, slipping] =
        [(0.3, 0.6), (0.4, 0.55), (0.45, 0.45), (0.6, 0.3)].map(told_better);
    assert!(improving >= 38 && slowly >= 10);
    assert!(steady <= 2 && slipping == 0);
}

#[test]
fn a_week_is_the_average_against_par_of_its_rounds_that_have_one() {
    let tab = new_tab();
    for (word, misses) in [("cat", "xy"), ("cat", "xyz"), ("zzxqj", "a")] {
        rig_packs(&tab, word);
        let mut screen = tab.open(Solo);
        screen.guess(misses);
        screen.win();
    }
    let Trend { weeks, direction } = trend(&tab, &knowing("cat"), "").unwrap();
    assert_eq!((weeks[11].rounds, weeks[11].average, weeks[10].average), (2, Some(2.5), None));
    assert_eq!(direction, Direction::TooSoon(18));
    tab.browser.set_date(tab.today() + Duration::weeks(12));
    assert_eq!(measured(&tab), []);
}

#[test]
fn each_word_is_put_to_the_coach_once_for_each_build_and_no_backup_has_the_cache() {
    let (tab, asked) = (new_tab(), Rc::new(Cell::new(0)));
    (0..3).for_each(|_| drop(tab.open(Solo).win()));
    let (before, solver) =
        (Backup::of(tab.storage()).to_json(), coach(Dictionary::new(["cat"], []), asked.clone()));
    let asked_by = |build| trend(&tab, &solver, build).map(|_| asked.take());
    assert_eq!(["one", "one", "two"].map(asked_by), [Some(1), Some(0), Some(1)]);
    assert_eq!(Backup::of(tab.storage()).to_json(), before);
    let unreachable: Solver = Box::new(|_, _| Box::pin(async { None }));
    assert_eq!(trend(&tab, &unreachable, "three"), None);
}

#[test]
fn the_tip_is_the_commonest_kind_of_turning_point_with_its_latest_example() {
    let (tab, solver) = (new_tab(), knowing("cat cot dog"));
    let play = |letters| {
        let mut screen = tab.open(Solo);
        screen.guess(letters);
        screen.record().id.clone()
    };
    play("cat");
    assert_eq!(run(coaching::tip(&solver, &measured(&tab))), None);
    let ids = ["zcat", "qcat", "cazt"].map(play);
    let tip = run(coaching::tip(&solver, &measured(&tab))).unwrap();
    assert_eq!(
        (tip.habit, tip.times, &tip.round_id, &*tip.example.guess),
        (Habit::TriesWhatCannotFit, 2, &ids[1], "Q")
    );
}

#[test]
fn lost_words_come_back_until_they_are_won_and_change_no_win_rate_or_achievement() {
    let tab = new_tab();
    assert_eq!(tab.open(SecondChance).state().phase, Phase::UsedUp);
    for word in ["cat", "dog"] {
        rig_packs(&tab, word);
        tab.open(Solo).lose();
    }
    let mut screen = tab.open(SecondChance);
    assert_eq!(
        [screen.lose(), screen.next_round().win(), screen.next_round().win()],
        ["cat", "dog", "cat"]
    );
    assert_eq!(tab.open(SecondChance).state().phase, Phase::UsedUp);

    let (history, roster) = (History::load(tab.storage()), Roster::load(tab.storage()));
    assert_eq!(
        (Filter::default().select(&history.rounds, &roster, "").len(), measured(&tab).len()),
        (2, 2)
    );
    assert!(standings(&Vec::from_iter(&history.rounds)).iter().all(|it| it.earned.is_none()));
    tab.open(Solo).lose();
    add_player(&tab, "Ben");
    assert_eq!(tab.open(SecondChance).state().phase, Phase::UsedUp);
}
