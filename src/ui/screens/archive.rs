//! Past daily words, a month at a time.

use leptos::prelude::*;

use crate::browser::clock;
use crate::browser::storage::Local;
use crate::calendar::Day;
use crate::records::dailies;
use crate::records::players::Roster;
use crate::records::rounds::played_once;
use crate::ui::components::controls::{Note, StepButton};
use crate::ui::components::page::Page;
use crate::ui::route::Route;
use crate::ui::text::{daily as text, dates};
use crate::words::daily::FIRST_DAY;

#[component]
pub fn Archive() -> impl IntoView {
    let today = clock::today();
    let player_ids = Roster::load(&Local).current_ids(&Local);
    let streak = dailies::streak(&Local, &player_ids, today);
    let month = RwSignal::new(today.first_of_month());
    let dates = move || {
        let first = month.get();
        let blanks = (0..first.days_since_monday()).map(|_| view! { <span></span> }.into_any());
        let days =
            (0..first.first_of_next_month() - first).map(|it| date(first + it, today, &player_ids));
        blanks.chain(days).collect_view()
    };
    let weekdays = dates::WEEKDAYS.map(|name| view! { <b aria-hidden="true">{&name[..2]}</b> });
    view! {
        <Page heading=text::ARCHIVE_HEADING>
            <p class="lead">{text::streak(streak)}</p>
            <div class="card">
                <div class="pager">
                    <StepButton
                        label=text::EARLIER
                        is_possible=Signal::derive(move || month.get() > FIRST_DAY)
                        on_click=move || month.update(|it| *it = (*it - 1).first_of_month())
                    />
                    <h2 aria-live="polite">{move || dates::month(month.get())}</h2>
                    <StepButton
                        label=text::LATER
                        is_possible=Signal::derive(move || month.get() < today.first_of_month())
                        on_click=move || month.update(|it| *it = it.first_of_next_month())
                    />
                </div>
                <div class="month">{weekdays} {dates}</div>
            </div>
            <Note text=text::ARCHIVE_NOTE />
        </Page>
    }
}

fn date(day: Day, today: Day, player_ids: &[String]) -> AnyView {
    let number = day.year_month_day().2.to_string();
    if !(FIRST_DAY..=today).contains(&day) {
        return view! { <span aria-hidden="true">{number}</span> }.into_any();
    }
    let won = played_once(&Local, player_ids, &dailies::tag(day)).map(|record| record.is_won());
    view! {
        <a
            href=Route::Daily(Some(day)).fragment()
            class=won.map(|won| if won { "found" } else { "missed" })
            aria-label=text::archive_date(day, won)
            aria-current=(day == today).then_some("date")
        >
            {number}
        </a>
    }
    .into_any()
}
