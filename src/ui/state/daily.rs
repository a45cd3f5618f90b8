//! The current player's daily words.

use leptos::prelude::*;
use time::Date;

use crate::browser::device::Browser;
use crate::browser::intl;
use crate::game::Language;
use crate::play::{daily, players};
use crate::records::dailies;

use super::app::AppState;

impl AppState {
    pub fn today(self) -> Date {
        self.read(|device| device.today())
    }

    /// Whether the daily word, and anything else that comes only in English, should say so.
    pub fn is_english_foreign(self) -> bool {
        self.preferences().language != Language::English || intl::language() != "en"
    }

    /// Today, or yesterday if midnight interrupted its word.
    pub fn daily_date(self) -> Date {
        self.read(daily::current_date)
    }

    pub fn day_streak(self) -> usize {
        self.read(|it| dailies::streak(it.storage(), &players::current_ids(it), it.today()))
    }

    /// The streak that today's word would add to, or `None` once that has been played.
    pub fn streak_at_stake(self) -> Option<usize> {
        self.history_changed.track();
        self.player_name();
        daily::streak_at_stake(&Browser)
    }

    /// Each date, and whether its word was won, if it was played.
    pub fn daily_results(self, dates: impl Iterator<Item = Date>) -> Vec<(Date, Option<bool>)> {
        self.read(|device| {
            let ids = players::current_ids(device);
            let won = |date| dailies::played(device.storage(), &ids, date).map(|it| it.is_won());
            dates.map(|date| (date, won(date))).collect()
        })
    }
}
