//! Each achievement: the round that earns it, and the nearest that does not.

use hangman::game::{Language, Round, Rules, Secret};
use hangman::records::history::History;
use hangman::records::players::roster::Roster;
use hangman::records::record::details::Detail;
use hangman::records::record::mode::Mode;
use hangman::records::record::{Record, moves};
use hangman::records::statistics::achievements::Achievement::*;
use hangman::records::statistics::achievements::{Achievement, Attainment, standings};
use hangman::records::statistics::pack_progress::PackProgress;
use hangman::words::packs::Pack;
use hangman::words::shipped;
use time::Duration;

use super::{LOST, WON, day, frozen_storage, record};

fn cat(moves: &str) -> Record {
    record("", "ada", moves)
}

fn round(word: &str, language: Language, rules: Rules, played: &str) -> Record {
    let secret = Secret::new(word, language).unwrap();
    Record {
        round: Round::replay(secret, rules, moves::decode(played).unwrap()).unwrap(),
        ..cat(WON)
    }
}

fn english(word: &str, played: &str) -> Record {
    round(word, Language::English, Rules::Classic, played)
}

fn in_mode(mode: Mode, moves: &str) -> Record {
    Record { mode, ..cat(moves) }
}

fn on_day(days: i64, record: Record) -> Record {
    Record { day: day("2026-03-01") + Duration::days(days), ..record }
}

fn daily(days: i64) -> Record {
    let record = on_day(days, in_mode(Mode::Daily, LOST));
    Record { source: record.day.to_string(), ..record }
}

fn times(count: usize, record: Record) -> Vec<Record> {
    vec![record; count]
}

fn standing(achievement: Achievement, rounds: &[Record]) -> Attainment {
    let numbered = |(index, it): (usize, &Record)| Record { id: index.to_string(), ..it.clone() };
    let rounds: Vec<_> = rounds.iter().enumerate().map(numbered).collect();
    let all = standings(&rounds.iter().collect::<Vec<_>>());
    all.into_iter().find(|it| it.achievement == achievement).unwrap()
}

/// The last of `rounds` earns it, and stays the one that did when it is played again.
#[track_caller]
fn assert_earned_by_last(achievement: Achievement, rounds: &[Record]) {
    let (last, again) = (rounds.len() - 1, [rounds, rounds].concat());
    assert_eq!(standing(achievement, &again).earned, Some((last.to_string(), rounds[last].day)));
}

#[test]
fn a_first_win_and_a_hundredth() {
    assert_earned_by_last(FirstWin, &[cat(LOST), cat("?CAT")]);
    assert_earned_by_last(Century, &[times(99, cat(WON)), vec![cat(LOST), cat(WON)]].concat());
}

#[test]
fn a_win_with_no_miss_and_no_clue() {
    let shown = cat(WON).with(Detail::Clue, "shown");
    assert_earned_by_last(Flawless, &[cat(LOST), cat("ZCAT"), cat("?CAT"), shown, cat(WON)]);
}

#[test]
fn a_win_with_one_miss_left() {
    assert_earned_by_last(LastGasp, &[cat("BDEFGCAT"), cat("BDEFGHI"), cat("BDEFGHCAT")]);
}

#[test]
fn a_win_with_no_vowel_guessed_in_any_alphabet() {
    let russian = round("кот", Language::Russian, Rules::Classic, "КОТ");
    let polish = round("wąż", Language::Polish, Rules::Classic, "WĄŻ");
    let hebrew = round("דג", Language::Hebrew, Rules::Classic, "דג");
    let rounds = [cat(LOST), cat("E(CAT)"), russian, polish, hebrew, cat("CT(CAT)")];
    assert_earned_by_last(NoVowels, &rounds);
}

#[test]
fn a_whole_word_solved_with_half_its_letters_hidden() {
    let lion = |moves| english("lion", moves);
    assert_earned_by_last(MindReader, &[lion("LIO(LION)"), lion("?(LION)"), lion("LI(LION)")]);
}

#[test]
fn a_long_word_and_a_short_one() {
    let phrase = english("caterpillar tracks", "(CATERPILLARTRACKS)");
    assert_earned_by_last(LongWord, &[phrase, english("hippopotamus", "(HIPPOPOTAMUS)")]);
    assert_earned_by_last(
        ShortWord,
        &[english("horse", "HORSE"), cat("?CAT"), english("lion", "LION")],
    );
}

#[test]
fn wins_in_a_row_which_evil_and_survival_rounds_neither_add_to_nor_break() {
    let apart =
        [in_mode(Mode::Evil, LOST), in_mode(Mode::Survival, WON), in_mode(Mode::Survival, LOST)];
    for (achievement, goal) in [(OnARoll, 5), (Unstoppable, 15)] {
        let nearly = times(goal - 1, cat(WON));
        assert_earned_by_last(
            achievement,
            &[&nearly, &[cat(LOST)][..], &nearly, &apart, &[cat(WON)]].concat(),
        );
    }
}

#[test]
fn twenty_five_wins_with_all_three_stars() {
    assert_earned_by_last(
        Constellation,
        &[times(24, cat(WON)), vec![cat("XYZCAT"), cat("XYCAT")]].concat(),
    );
}

#[test]
fn wins_in_ten_packs() {
    let in_pack = |pack: &Pack, moves| cat(moves).with(Detail::Pack, pack.id);
    let packs: Vec<_> = Pack::all(Language::English).collect();
    let mut rounds: Vec<_> = packs[..9].iter().map(|pack| in_pack(pack, WON)).collect();
    rounds.extend([in_pack(packs[0], WON), in_pack(packs[9], LOST), in_pack(packs[9], WON)]);
    assert_earned_by_last(Explorer, &rounds);
}

#[test]
fn every_word_of_a_pack_found_where_a_word_found_twice_counts_once() {
    let solved = |entry: hangman::words::entry::Entry| {
        english(entry.secret.text(), &format!("({})", entry.secret.keys().collect::<String>()))
    };
    let text = super::served::read("words/en/animals.txt").unwrap();
    let animals = shipped::entries(&text, Language::English);
    let mut rounds: Vec<_> = animals.into_iter().map(solved).collect();
    rounds.insert(0, rounds[0].clone());
    assert_earned_by_last(PackFinished, &rounds);

    let progress = PackProgress::of(&rounds[..5].iter().collect::<Vec<_>>());
    let found = |id| progress.found(Pack::chosen(Language::English, id)[0]);
    assert_eq!(["animals", "space"].map(found), [4, 0]);
}

#[test]
fn wins_in_three_languages_under_every_rule_set_and_in_five_modes() {
    use {Language::*, Rules::*};
    let won = |(language, rules)| round("cat", language, rules, WON);
    let rounds =
        [(English, Classic), (French, TenTries), (French, Classic), (German, AllOrNothing)]
            .map(won);
    assert_earned_by_last(Polyglot, &rounds);
    assert_earned_by_last(EveryRule, &rounds);
    let modes = [Mode::Solo, Mode::Daily, Mode::List, Mode::Solo, Mode::Challenge, Mode::TwoPlayer];
    assert_earned_by_last(AllRounder, &modes.map(|mode| in_mode(mode, WON)));
}

#[test]
fn a_whole_word_staked_under_all_or_nothing() {
    let strict = |moves| round("cat", Language::English, Rules::AllOrNothing, moves);
    assert_earned_by_last(
        HighWire,
        &[cat("(CAT)"), strict(WON), strict("(COT)"), strict("C(CAT)")],
    );
}

#[test]
fn beating_the_evil_opponent_and_doing_so_in_six_misses() {
    let evil = |moves| Record {
        mode: Mode::Evil,
        ..round("cat", Language::English, Rules::TenTries, moves)
    };
    let rounds = [cat(WON), evil(LOST), evil("BDEFGHICAT"), evil("BDEFGHCAT")];
    assert_earned_by_last(Cornered, &rounds[..3]);
    assert_earned_by_last(Outfoxed, &rounds);
}

#[test]
fn five_and_fifteen_words_in_one_survival_run() {
    let run = |id, words: usize| -> Vec<_> {
        let word = in_mode(Mode::Survival, WON).with(Detail::Match, id);
        (0..words).map(|place| word.clone().with(Detail::Place, &place.to_string())).collect()
    };
    let list = times(15, in_mode(Mode::List, WON).with(Detail::Match, "list"));
    for (achievement, goal) in [(Survivor, 5), (NineLives, 15)] {
        assert_earned_by_last(
            achievement,
            &[list.clone(), run("a", goal - 1), run("b", goal)].concat(),
        );
    }
}

#[test]
fn a_first_daily_word_and_a_week_and_a_month_of_them_each_on_its_day() {
    assert_earned_by_last(FirstDaily, &[cat(WON), daily(0)]);
    for (achievement, goal) in [(WeekOfDailies, 7), (MonthOfDailies, 30)] {
        let mut rounds: Vec<_> = (1..goal).map(daily).collect();
        rounds.push(on_day(goal + 1, daily(goal)));
        rounds.extend((1..=goal).map(|days| daily(goal + days)));
        assert_earned_by_last(achievement, &rounds);
    }
}

#[test]
fn rounds_on_ten_different_days() {
    let days = [0, 0, 1, 2, 3, 5, 8, 13, 21, 34, 55];
    assert_earned_by_last(Regular, &days.map(|days| on_day(days, cat(LOST))));
}

#[test]
fn progress_is_the_nearest_that_the_player_has_come() {
    let Attainment { reached, goal, earned, .. } =
        standing(OnARoll, &[WON, WON, WON, LOST, WON].map(cat));
    assert_eq!((reached, goal, earned), (3, 5, None));
}

#[test]
fn a_version_1_history_earns_them() {
    let storage = frozen_storage();
    let roster = Roster::load(&storage);
    let rounds = History::load(&storage).counted(&roster).rounds;
    let adas: Vec<_> = rounds.iter().filter(|it| roster.belongs_to(&it.player, "Ada")).collect();
    let earned = standings(&adas).into_iter().filter(|it| it.earned.is_some());
    assert_eq!(
        earned.map(|it| it.achievement).collect::<Vec<_>>(),
        [
            FirstWin, Flawless, MindReader, ShortWord, Polyglot, HighWire, EveryRule, AllRounder,
            Cornered, Outfoxed, FirstDaily
        ]
    );
    assert_eq!(PackProgress::of(&adas).found(Pack::chosen(Language::English, "animals")[0]), 1);
}

#[test]
fn one_that_needs_a_mode_the_site_lacks_is_hidden_unless_it_was_earned() {
    let out_of_reach = |rounds: &[&Record]| -> Vec<_> {
        let all = standings(rounds).into_iter();
        let hidden = all.filter(|it| !it.is_within_reach(|mode| mode != Mode::Daily));
        hidden.map(|it| it.achievement).filter(|it| ![AllRounder, Explorer].contains(it)).collect()
    };
    assert_eq!(out_of_reach(&[]), [FirstDaily, WeekOfDailies, MonthOfDailies]);
    assert_eq!(out_of_reach(&[&daily(0)]), [WeekOfDailies, MonthOfDailies]);
}
