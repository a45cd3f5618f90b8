//! What each achievement is called, and what it takes.

use crate::records::statistics::achievements::Achievement::*;
use crate::records::statistics::achievements::SpellingFeat::*;
use crate::records::statistics::achievements::{
    Attainment, FEW_EVIL_MISSES, LONG_WORD_LETTERS, SHORT_WORD_LETTERS,
};
use crate::school::work::progress::FULL_MARKS_WORDS;

pub struct Badge {
    pub picture: &'static str,
    pub name: String,
    pub task: String,
}

pub fn badge(standing: &Attainment) -> Badge {
    let goal = standing.goal;
    let (picture, name, task) = match standing.achievement {
        FirstWin => ("🌱", t!("badge.first-win"), t!("badge.first-win.task")),
        Flawless => ("💎", t!("badge.flawless"), t!("badge.flawless.task")),
        LastGasp => ("😅", t!("badge.last-gasp"), t!("badge.last-gasp.task")),
        NoVowels => ("🤐", t!("badge.no-vowels"), t!("badge.no-vowels.task")),
        MindReader => ("🔮", t!("badge.mind-reader"), t!("badge.mind-reader.task")),
        LongWord => {
            ("🦒", t!("badge.long-word"), t!("badge.long-word.task", count = LONG_WORD_LETTERS))
        }
        ShortWord => {
            ("🐜", t!("badge.short-word"), t!("badge.short-word.task", count = SHORT_WORD_LETTERS))
        }
        OnARoll => ("🎳", t!("badge.on-a-roll"), t!("badge.streak.task", count = goal)),
        Unstoppable => ("🚂", t!("badge.unstoppable"), t!("badge.streak.task", count = goal)),
        Constellation => {
            ("🌟", t!("badge.constellation"), t!("badge.constellation.task", count = goal))
        }
        Explorer => ("🧭", t!("badge.explorer"), t!("badge.explorer.task", count = goal)),
        PackFinished => ("🏁", t!("badge.pack-finished"), t!("badge.pack-finished.task")),
        Polyglot => ("🦜", t!("badge.polyglot"), t!("badge.polyglot.task", count = goal)),
        HighWire => ("🎪", t!("badge.high-wire"), t!("badge.high-wire.task")),
        EveryRule => ("📜", t!("badge.every-rule"), t!("badge.every-rule.task")),
        AllRounder => ("🤹", t!("badge.all-rounder"), t!("badge.all-rounder.task", count = goal)),
        Cornered => ("😈", t!("badge.cornered"), t!("badge.cornered.task")),
        Outfoxed => {
            ("🦊", t!("badge.outfoxed"), t!("badge.outfoxed.task", count = FEW_EVIL_MISSES))
        }
        Survivor => ("🏕️", t!("badge.survivor"), t!("badge.run.task", count = goal)),
        NineLives => ("🐈", t!("badge.nine-lives"), t!("badge.run.task", count = goal)),
        FirstDaily => ("🌅", t!("badge.first-daily"), t!("badge.first-daily.task")),
        WeekOfDailies => ("🗓️", t!("badge.week"), t!("badge.dailies.task", count = goal)),
        MonthOfDailies => ("🌕", t!("badge.month"), t!("badge.dailies.task", count = goal)),
        Regular => ("☕", t!("badge.regular"), t!("badge.regular.task", count = goal)),
        Century => ("💯", t!("badge.century"), t!("badge.century.task", count = goal)),
        Spelling(FirstList) => ("✏️", t!("badge.first-list"), t!("badge.first-list.task")),
        Spelling(FullMarks) => {
            ("🎯", t!("badge.full-marks"), t!("badge.full-marks.task", count = FULL_MARKS_WORDS))
        }
        Spelling(Diligent) => ("🐝", t!("badge.diligent"), t!("badge.diligent.task", count = goal)),
        Spelling(Wordsmith) => {
            ("📚", t!("badge.wordsmith"), t!("badge.wordsmith.task", count = goal))
        }
        Spelling(Tamer) => ("🦁", t!("badge.tamer"), t!("badge.tamer.task", count = goal)),
        Spelling(RingMaster) => {
            ("🎩", t!("badge.ring-master"), t!("badge.tamer.task", count = goal))
        }
    };
    Badge { picture, name, task }
}
