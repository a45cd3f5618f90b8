//! The daily word.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser::storage::Local;
use crate::browser::{clock, fetch};
use crate::calendar::Day;
use crate::game::Rules;
use crate::records::dailies;
use crate::records::players::Roster;
use crate::records::record::{Mode, Record};
use crate::records::rounds::{once_id, played_once};
use crate::ui::components::board::Board;
use crate::ui::components::controls::LinkButton;
use crate::ui::live::afresh;
use crate::ui::route::Route;
use crate::ui::store::Store;
use crate::ui::table::{Seat, Table};
use crate::ui::text::{board, daily as text, dates};
use crate::words::daily;

use super::notice::Notice;

/// The date and the time left in it, read afresh each second: a sleeping laptop or a change of
/// time zone would throw any timer set for midnight.
fn ticking_clock() -> ReadSignal<(Day, u64)> {
    let read = || (clock::today(), clock::seconds_until_tomorrow());
    let (now, set_now) = signal(read());
    if let Ok(timer) = set_interval_with_handle(move || set_now.set(read()), Duration::from_secs(1))
    {
        on_cleanup(move || timer.clear());
    }
    now
}

#[component]
pub fn Daily(date: Option<Day>) -> impl IntoView {
    let player = Store::get().player_id();
    let now = ticking_clock();
    let today = Memo::new(move |_| now.get().0);
    // Changes with the date alone, so finishing yesterday's word does not sweep its result away.
    let day =
        Memo::new(move |_| date.unwrap_or_else(|| dailies::current(&Local, &player, today.get())));
    let is_ahead = Memo::new(move |_| day.get() > today.get());
    let refuse = |reason: String| {
        view! {
            <Notice heading=text::NOT_TODAY reason>
                <LinkButton label=text::TODAYS_WORD to=Route::Daily(None) />
            </Notice>
        }
        .into_any()
    };
    afresh(move || {
        let day = day.get();
        match daily::number(day) {
            _ if is_ahead.get() => refuse(text::too_early(day)),
            None => refuse(text::before_the_first()),
            Some(number) => view! { <DailyGame day number now /> }.into_any(),
        }
    })
}

#[component]
fn DailyGame(day: Day, number: usize, now: ReadSignal<(Day, u64)>) -> impl IntoView {
    let player_ids = StoredValue::new(Roster::load(&Local).current_ids(&Local));
    let table = Table::open(Seat::of_current_player(), &dailies::tag(day));
    table.deal_with(move || {
        let tag = dailies::tag(day);
        if let Some(record) = played_once(&Local, &player_ids.read_value(), &tag) {
            return table.show(record);
        }
        table.scope.spawn(async move {
            let schedule = fetch::text(daily::SCHEDULE_URL).await;
            let Some(entry) = schedule.and_then(|schedule| daily::entry(&schedule, day)) else {
                return table.fail(board::WORDS_FAILED);
            };
            let record = table.seat().deal(Mode::Daily, &day.to_string(), &entry, Rules::Classic);
            table.show(Record { id: once_id(&record.player, &tag), ..record });
        });
    });

    let today = Memo::new(move |_| now.get().0);
    let streak =
        move || text::streak(dailies::streak(&Local, &player_ids.read_value(), today.get()));
    let next = move || {
        match today.get() {
        today if today == day => view! { <p>{move || text::countdown(now.get().1)}</p> }.into_any(),
        // By its date, since this screen may already be at the undated address.
        today => view! { <LinkButton label=text::TODAYS_WORD to=Route::Daily(Some(today)) look="quiet" /> }.into_any(),
    }
    };
    let postscript = move || view! { <p>{streak}</p> {next} };
    view! {
        <Board
            table
            heading=text::heading(number)
            caption=Callback::new(move |()| dates::short(day))
            corner=|| view! { <LinkButton label=text::ARCHIVE to=Route::Archive look="quiet" /> }
            postscript
        />
    }
}
