//! Achievements. They are one fold over a player's rounds, so an old history or a backup earns them.

use std::collections::{HashMap, HashSet};

use Achievement::*;
use time::Date;

use crate::game::{Language, Move, Round, Rules};
use crate::records::dailies;
use crate::records::record::Record;
use crate::records::record::mode::Mode;
use crate::words::languages;
use crate::words::packs::Pack;

use super::pack_progress::PackProgress;
use super::stars::{MOST_STARS, stars};
use super::{Summary, runs};

pub const LONG_WORD_LETTERS: usize = 12;
pub const SHORT_WORD_LETTERS: usize = 4;
pub const FEW_EVIL_MISSES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    FirstWin,
    Flawless,
    LastGasp,
    NoVowels,
    MindReader,
    LongWord,
    ShortWord,
    HighWire,
    OnARoll,
    Unstoppable,
    Constellation,
    Explorer,
    PackFinished,
    Polyglot,
    EveryRule,
    AllRounder,
    Cornered,
    Outfoxed,
    Survivor,
    NineLives,
    FirstDaily,
    WeekOfDailies,
    MonthOfDailies,
    Regular,
    Century,
    /// These come of a pupil's work, in `school`.
    Spelling(SpellingFeat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpellingFeat {
    FirstList,
    FullMarks,
    Diligent,
    Wordsmith,
    Tamer,
    RingMaster,
}

/// What an achievement rewards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Skill,
    Variety,
    Returning,
    Spelling,
}

/// Each achievement, its group and its goal.
const GOALS: [(Achievement, Category, usize); 25] = [
    (FirstWin, Category::Skill, 1),
    (Flawless, Category::Skill, 1),
    (LastGasp, Category::Skill, 1),
    (NoVowels, Category::Skill, 1),
    (MindReader, Category::Skill, 1),
    (LongWord, Category::Skill, 1),
    (ShortWord, Category::Skill, 1),
    (OnARoll, Category::Skill, 5),
    (Unstoppable, Category::Skill, 15),
    (Constellation, Category::Skill, 25),
    (Explorer, Category::Variety, 10),
    // Per cent of the pack that is furthest along.
    (PackFinished, Category::Variety, 100),
    (Polyglot, Category::Variety, 3),
    (HighWire, Category::Variety, 1),
    (EveryRule, Category::Variety, 3),
    (AllRounder, Category::Variety, 5),
    (Cornered, Category::Variety, 1),
    (Outfoxed, Category::Variety, 1),
    (Survivor, Category::Variety, 5),
    (NineLives, Category::Variety, 15),
    (FirstDaily, Category::Returning, 1),
    (WeekOfDailies, Category::Returning, 7),
    (MonthOfDailies, Category::Returning, 30),
    (Regular, Category::Returning, 10),
    (Century, Category::Returning, 100),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attainment {
    pub achievement: Achievement,
    pub group: Category,
    pub goal: usize,
    /// The nearest that the player has come to the goal.
    pub reached: usize,
    /// The id and the date of the round that earned it.
    pub earned: Option<(String, Date)>,
}

impl Attainment {
    /// Whether it has been earned, or can be on a site that offers only some modes and packs.
    pub fn is_within_reach(&self, offers: impl Fn(Mode) -> bool) -> bool {
        let personal_modes = Mode::ALL
            .iter()
            .filter(|&&it| it.is_personal() && it != Mode::SecondChance && offers(it));
        self.earned.is_some()
            || match self.achievement {
                Cornered | Outfoxed => offers(Mode::Evil),
                Survivor | NineLives => offers(Mode::Survival),
                FirstDaily | WeekOfDailies | MonthOfDailies => offers(Mode::Daily),
                Spelling(_) => offers(Mode::List),
                AllRounder => personal_modes.count() >= self.goal,
                Explorer => Language::ALL.iter().flat_map(|&it| Pack::all(it)).count() >= self.goal,
                Polyglot => {
                    offers(Mode::TwoPlayer)
                        || offers(Mode::List)
                        || languages::with_packs().count() >= self.goal
                }
                _ => true,
            }
    }
}

/// Every achievement, for one player's rounds, given oldest first.
pub fn standings(rounds: &[&Record]) -> Vec<Attainment> {
    let blank = |(achievement, group, goal)| Attainment {
        achievement,
        group,
        goal,
        reached: 0,
        earned: None,
    };
    let (mut standings, mut career) = (Vec::from(GOALS.map(blank)), Career::default());
    // A second chance is at a word that the player has been shown.
    for record in rounds.iter().filter(|it| it.mode != Mode::SecondChance) {
        career.note(record);
        for it in standings.iter_mut().filter(|it| it.earned.is_none()) {
            it.reached = career.measure(it.achievement, record).clamp(it.reached, it.goal);
            it.earned = (it.reached == it.goal).then(|| (record.id.clone(), record.day));
        }
    }
    standings
}

/// What the rounds so far add up to.
#[derive(Default)]
struct Career {
    wins: usize,
    /// One for each mode that is counted apart, and one for all the others.
    summaries: HashMap<Option<Mode>, Summary>,
    wins_with_all_stars: usize,
    packs: PackProgress,
    languages_won: HashSet<Language>,
    rules_won: HashSet<Rules>,
    modes_won: HashSet<Mode>,

    days: HashSet<Date>,
    dailies_on_time: HashSet<Date>,
}

impl Career {
    fn note(&mut self, record: &Record) {
        let round = &record.round;
        self.days.insert(record.day);
        self.dailies_on_time.extend(dailies::is_on_time(record).then_some(record.day));
        self.packs.note(record);
        self.summaries.entry(record.mode.if_counted_apart()).or_default().note(record);
        if record.is_won() {
            self.wins += 1;
            self.wins_with_all_stars += usize::from(stars(round) == Some(MOST_STARS));
            self.languages_won.insert(round.secret().language());
            self.rules_won.extend(record.rule_set());
            self.modes_won.insert(record.mode);
        }
    }

    /// How far towards `achievement` the player stands, just after `record`.
    fn measure(&self, achievement: Achievement, record: &Record) -> usize {
        let round = &record.round;
        let won = |feat: bool| usize::from(record.is_won() && feat);
        let unaided = |feat: bool| won(feat && !record.shows_clue());
        let is_evil = record.mode == Mode::Evil;
        match achievement {
            FirstWin | Century => self.wins,
            Flawless => unaided(round.misses() == 0),
            LastGasp => won(round.misses_left() == 1),
            NoVowels => won(avoided_vowels(round)),
            MindReader => unaided(was_solved_half_hidden(round)),
            LongWord => won(longest_word(round) >= LONG_WORD_LETTERS),
            ShortWord => unaided(round.secret().keys().count() <= SHORT_WORD_LETTERS),
            HighWire => won(round.rules() == Rules::AllOrNothing && was_solved_whole(round)),
            OnARoll | Unstoppable => {
                self.summaries.get(&record.mode.if_counted_apart()).map_or(0, |it| it.streak)
            }
            Constellation => self.wins_with_all_stars,
            Explorer => self.packs.packs_begun(),
            PackFinished => {
                record.pack().map_or(0, |it| self.packs.found(it) * 100 / it.size.max(1))
            }
            Polyglot => self.languages_won.len(),
            EveryRule => self.rules_won.len(),
            AllRounder => self.modes_won.len(),
            Cornered => won(is_evil),
            Outfoxed => won(is_evil && round.misses() <= FEW_EVIL_MISSES),
            Survivor | NineLives if record.mode == Mode::Survival => runs::words_found(record),
            Survivor | NineLives => 0,
            FirstDaily => usize::from(record.mode == Mode::Daily),
            WeekOfDailies | MonthOfDailies => {
                record.daily_word().map_or(0, |it| self.dailies_around(it.date))
            }
            Regular => self.days.len(),
            Spelling(_) => 0,
        }
    }

    /// It looks both ways, since a word that midnight interrupted may be finished after the next.
    fn dailies_around(&self, date: Date) -> usize {
        let in_a_row = |step: fn(Date) -> Option<Date>| {
            let dates = std::iter::successors(Some(date), |&date| step(date));
            dates.take_while(|date| self.dailies_on_time.contains(date)).count()
        };
        (in_a_row(Date::previous_day) + in_a_row(Date::next_day)).saturating_sub(1)
    }
}

fn avoided_vowels(round: &Round) -> bool {
    let vowels = round.secret().language().vowels();
    let is_vowel = |played: &Move| matches!(played, Move::Letter(key) if vowels.contains(*key));
    !vowels.is_empty() && !round.moves().any(is_vowel)
}

fn was_solved_whole(round: &Round) -> bool {
    matches!(round.moves().last(), Some(Move::Word(_)))
}

fn was_solved_half_hidden(round: &Round) -> bool {
    let keys = || round.secret().keys();
    let hidden = keys().filter(|&key| round.key_found(key).is_none()).count();
    was_solved_whole(round) && 2 * hidden >= keys().count()
}

fn longest_word(round: &Round) -> usize {
    round.secret().cells().split(|cell| cell.key.is_none()).map(<[_]>::len).max().unwrap_or(0)
}
