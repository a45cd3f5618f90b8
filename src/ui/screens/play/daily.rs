//! The daily word.

use std::rc::Rc;
use std::time::Duration;

use time::Date;

use crate::browser::clock;
use crate::play::modes::daily::{self, Daily, NoWord};
use crate::ui::screens::prelude::*;
use crate::words::daily::FIRST_DAY;

/// The seconds left in the day.
fn countdown() -> ReadSignal<u64> {
    let (seconds, set_seconds) = signal(clock::seconds_until_tomorrow());
    let tick = move || set_seconds.set(clock::seconds_until_tomorrow());
    if let Ok(timer) = set_interval_with_handle(tick, Duration::from_secs(1)) {
        on_cleanup(move || timer.clear());
    }
    seconds
}

#[component]
pub fn DailyScreen(date: Option<Date>) -> impl IntoView {
    let (app, seconds) = (AppState::get(), countdown());
    let today = Memo::new(move |_| app.read(|device| device.today()));
    // It changes with the date alone, so finishing yesterday's word does not sweep its result away.
    let word = Memo::new(move |_| {
        let date = date.or_else(|| app.date_handed_over());
        let date = date.unwrap_or_else(|| untrack(|| app.read(daily::current_date)));
        (date, daily::number(date, today.get()).err())
    });
    move || {
        let long = |date| intl::date(date, DateStyle::Long);
        let reason = match word.get() {
            (date, None) => {
                return view! { <DailyGame date today seconds /> }.into_any();
            }
            (date, Some(NoWord::NotYet)) => t!("daily.too-early", date = long(date)),
            (_, Some(NoWord::BeforeTheFirst)) => {
                t!("daily.before-the-first", date = long(FIRST_DAY))
            }
        };
        view! {
            <Notice heading=t!("daily.not-that-day") reason>
                <LinkButton label=t!("daily.todays-word") to=Route::Daily(None) />
            </Notice>
        }
        .into_any()
    }
}

#[component]
fn DailyGame(date: Date, today: Memo<Date>, seconds: ReadSignal<u64>) -> impl IntoView {
    let app = AppState::get();
    let time_left = move || {
        let seconds = seconds.get();
        let time = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        t!("daily.countdown", time = time)
    };
    let next = move || {
        match today.get() {
        today if today == date => view! { <p>{time_left}</p> }.into_any(),
        // By its date, since this screen may already be at the undated address.
        today => view! { <LinkButton label=t!("daily.todays-word") to=Route::Daily(Some(today)) look="quiet" /> }.into_any(),
    }
    };
    let streak = move || today.with(|_| t!("daily.streak", count = app.read(daily::streak)));
    view! {
        <BoardView
            game=GameState::open(Rc::new(Daily { date }))
            leads_with_share=true
            corner=|| view! { <LinkButton label=t!("daily.archive") to=Route::Archive look="quiet" /> }
            postscript=move || view! { <p>{streak}</p> {next} }
        />
    }
}
