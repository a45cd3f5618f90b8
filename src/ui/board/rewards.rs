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
pub fn Rewards(
    record: Record,
    /// False for an ending that the player has come back to.
    has_just_ended: bool,
) -> impl IntoView {
    let (history, record) = (HistoryState::follow(), StoredValue::new(record));
    let streak = move || {
        let count = history.with_rounds_up_to(&record.read_value(), stats::streak_at_end);
        // The daily word has a streak of its own.
        (count > 1 && record.read_value().mode != Mode::Daily)
            .then(|| view! { <p>{t!("board.streak", count = count)}</p> })
    };
    let par = LocalResource::new(move || par_of(record.get_value()));
    let par = move || {
        par.get()?.map(|count| view! { <p data-testid="par">{t!("board.par", count = count)}</p> })
    };
    let earned = Memo::new(move |_| {
        let record = record.read_value();
        let mut earned = history.with_rounds_up_to(&record, standings);
        earned.retain(|it| {
            has_just_ended && it.earned.as_ref().is_some_and(|(id, _)| *id == record.id)
        });
        earned
    });
    view! { {streak} {par} <div class="celebration" role="status">{move || celebration(&earned.read())}</div> }
}

fn celebration(earned: &[Standing]) -> Option<impl IntoView + use<>> {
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
