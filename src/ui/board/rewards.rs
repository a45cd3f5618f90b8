//! What an ending adds once it is known: the streak, par, and any achievement just earned.

use leptos::prelude::*;

use crate::browser::intl;
use crate::links::route::Route;
use crate::records::achievements::{Standing, standings};
use crate::records::record::{Mode, Record};
use crate::records::stats;
use crate::ui::state::history::HistoryState;
use crate::ui::state::review::par_of;
use crate::ui::text::achievements::badge;

/// More would not fit on a phone.
const MOST_NAMED: usize = 3;

#[component]
pub fn StreakAndPar(record: Record, history: HistoryState) -> impl IntoView {
    let par = LocalResource::new({
        let record = record.clone();
        move || par_of(record.clone())
    });
    let losing_misses = record.round.misses_allowed();
    let par = move || {
        let line = match par.get()?? {
            count if count < losing_misses => t!("board.par", count = count),
            _ => t!("board.par-lost"),
        };
        Some(view! { <p data-testid="par">{line}</p> })
    };
    let streak = move || {
        let count = history.with_rounds_up_to(&record, stats::streak_at_end);
        // The daily word has a streak of its own.
        (count > 1 && record.mode != Mode::Daily)
            .then(|| view! { <p>{t!("board.streak", count = count)}</p> })
    };
    view! { {streak} {par} }
}

#[component]
pub fn Celebration(record: Record, history: HistoryState) -> impl IntoView {
    let earned = Memo::new(move |_| {
        let mut earned = history.with_rounds_up_to(&record, standings);
        earned.retain(|it| it.earned.as_ref().is_some_and(|(id, _)| *id == record.id));
        earned
    });
    view! { <div class="celebration" role="status">{move || ribbon(&earned.read())}</div> }
}

fn ribbon(earned: &[Standing]) -> Option<impl IntoView + use<>> {
    let pictures: String = earned.iter().take(MOST_NAMED).map(|it| badge(it).picture).collect();
    let names: Vec<_> = earned.iter().map(|it| badge(it).name).collect();
    let text = match names.len() {
        0 => return None,
        1..=MOST_NAMED => t!("achievements.just-earned", names = intl::list(&names)),
        count => t!("achievements.many-earned", count = count),
    };
    Some(
        view! { <a href=Route::Achievements.fragment()><span aria-hidden="true">{pictures}</span> " " {text}</a> },
    )
}
