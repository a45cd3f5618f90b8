//! The headline figures.

use leptos::prelude::*;

use crate::records::stats::Summary;
use crate::ui::text::{app, stats as text};

#[component]
pub fn StatsPanel(summary: Signal<Summary>, day_streak: Signal<usize>) -> impl IntoView {
    let figures = move || {
        let Summary { wins, streak, best_streak, total_score, best_score } = summary.get();
        let count = |count: usize| count as i64;
        [
            ("stat-played", text::PLAYED, count(wins.tries), ""),
            ("stat-won", text::WON, count(wins.hits), ""),
            ("stat-win-rate", text::WIN_RATE, count(wins.percent()), "%"),
            ("stat-total-score", text::TOTAL_SCORE, total_score, ""),
            ("stat-streak", text::STREAK, count(streak), ""),
            ("stat-best-streak", text::BEST_STREAK, count(best_streak), ""),
            ("stat-day-streak", text::DAY_STREAK, count(day_streak.get()), ""),
            ("stat-best-score", text::BEST_SCORE, best_score.unwrap_or(0).into(), ""),
        ]
        .map(|(hook, label, value, unit)| {
            view! {
                <div data-testid=hook data-value=value.to_string()>
                    <dt>{label}</dt>
                    <dd>{app::number(value) + unit}</dd>
                </div>
            }
        })
    };
    view! { <dl class="figures">{figures}</dl> }
}
