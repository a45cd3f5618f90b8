//! What an ending adds once it is known: the streak, par, and any achievement just earned.

use leptos::prelude::*;

use crate::links::route::Route;
use crate::records::achievements::{Standing, standings};
use crate::records::record::Record;
use crate::records::stats;
use crate::ui::state::history::HistoryState;
use crate::ui::state::review::par_of;
use crate::ui::text::achievements::badge;

/// More would hide the picture.
const MOST_CELEBRATED: usize = 3;

pub fn view(record: Record, has_just_ended: bool) -> AnyView {
    let (history, record) = (HistoryState::follow(), StoredValue::new(record));
    let streak = move || {
        let count = history.with_rounds_up_to(&record.read_value(), stats::streak_at_end);
        (count > 1).then(|| view! { <p>{t!("board.streak", count = count)}</p> })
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
        .into_any()
}

fn celebration(earned: &[Standing]) -> impl IntoView + use<> {
    let ribbon = |picture: &'static str, text: String| {
        view! { <a href=Route::Achievements.fragment()><span aria-hidden="true">{picture}</span> {text}</a> }
    };
    let shown = if earned.len() > MOST_CELEBRATED { MOST_CELEBRATED - 1 } else { earned.len() };
    let named = earned[..shown].iter().map(badge);
    let named = named.map(|it| ribbon(it.picture, t!("achievements.just-earned", name = it.name)));
    let more = (shown < earned.len())
        .then(|| ribbon("🏆", t!("achievements.more", count = earned.len() - shown)));
    named.chain(more).collect_view()
}
