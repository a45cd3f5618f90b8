//! The head of the statistics: the last weeks against par, one tip, and the words to play again.

use leptos::either::EitherOf3;

use crate::play::modes::second_chance;
use crate::records::statistics::trend::{Direction, Trend, Week};
use crate::solver::{Habit, Tip, percent};
use crate::ui::screens::prelude::*;
use crate::ui::state::coach::{CoachState, Measuring};
use crate::ui::state::history::HistoryState;
use crate::ui::widgets::chart::{COLUMNS_HEIGHT, Chart, WIDTH, label, line, rectangle};

#[component]
pub fn GettingBetter(history: HistoryState) -> impl IntoView {
    let coach = CoachState::follow(history);
    let lead = Memo::new(move |_| match &*coach.trend.read() {
        Measuring::UnderWay(_) => t!("better.measuring"),
        Measuring::Done(trend) => sentence(trend.direction),
        Measuring::Failed => t!("coach.failed"),
    });
    let body = move || match coach.trend.get() {
        Measuring::UnderWay(rate) => {
            EitherOf3::A(view! { <p class="note">{intl::percent(rate.percent())}</p> })
        }
        Measuring::Done(trend) => EitherOf3::B(chart(&trend)),
        Measuring::Failed => EitherOf3::C(
            view! { <Actions><Button label=t!("app.retry") on_click=move || coach.retry.notify() /></Actions> },
        ),
    };
    let lost = move || {
        let count = history.with_own(|rounds| second_chance::waiting(rounds).len());
        (count > 0).then(|| view! { <Actions><LinkButton label=t!("better.play-lost", count = count) to=Route::SecondChance /></Actions> })
    };
    view! {
        <Card heading=t!("better.heading") look="span better">
            <p class="lead" role="status" data-testid="trend">{lead}</p>
            <div class="weeks" aria-busy=move || matches!(*coach.trend.read(), Measuring::UnderWay(_)).to_string()>{body}</div>
            <div class="stack">
                <Note text=t!("better.par-note") />
                {move || coach.tip.get().map(advice)}
                {lost}
            </div>
        </Card>
    }
}

fn tenths(average: f64) -> f64 {
    // Adding zero turns "-0" into "0".
    (average * 10.0).round() / 10.0 + 0.0
}

/// "1.4 over par".
fn against_par(average: f64) -> String {
    let number = intl::number(tenths(average).abs());
    match tenths(average) {
        0.0 => t!("better.level"),
        ..0.0 => t!("better.under", number = number),
        _ => t!("better.over", number = number),
    }
}

fn sentence(direction: Direction) -> String {
    match direction {
        Direction::Better(then, now) => {
            t!("better.yes", now = against_par(now), then = against_par(then))
        }
        Direction::Worse(then, now) => {
            t!("better.worse", now = against_par(now), then = against_par(then))
        }
        Direction::Steady(average) => t!("better.steady", average = against_par(average)),
        Direction::TooSoon(count) => t!("better.too-soon", count = count),
    }
}

/// A bar for each week, above the line of par or below it.
fn chart(Trend { weeks, .. }: &Trend) -> Option<impl IntoView + use<>> {
    const LEFT: usize = 32;
    const TOP: f64 = 16.0;
    const HEIGHT: f64 = 100.0;
    let averages = || weeks.iter().filter_map(|week| week.average);
    let (highest, lowest) = (averages().reduce(f64::max)?.max(1.0), averages().fold(0.0, f64::min));
    let y = |average: f64| (TOP + HEIGHT * (highest - average) / (highest - lowest)) as usize;
    let (pitch, par) = ((WIDTH - LEFT) / weeks.len(), y(0.0));
    let short = |week: &Week| intl::date(week.monday, DateStyle::Short);

    let mut marks = vec![
        line("par", format!("M{LEFT} {par}H{WIDTH}")),
        label("", [0, par + 4], t!("coach.par")),
    ];
    for (week, left) in weeks.iter().zip((LEFT..).step_by(pitch)) {
        let Some(average) = week.average.map(tenths) else { continue };
        let (top, bottom) = (y(average).min(par), y(average).max(par));
        let (class, figure_at) =
            if average > 0.0 { ("hollow", top - 4) } else { ("solid", bottom + 12) };
        marks.push(rectangle(class, [left + 3, top, pitch - 6, (bottom - top).max(2)]));
        marks.push(label("middle figure", [left + pitch / 2, figure_at], intl::number(average)));
    }
    marks.push(label("", [LEFT, 146], short(weeks.first()?)));
    marks.push(label("end", [WIDTH, 146], t!("better.this-week")));
    let figure = |week: &Week| {
        Some((
            short(week),
            t!("better.week", average = against_par(week.average?), count = week.rounds),
        ))
    };
    Some(view! {
        <Chart
            description=t!("better.description")
            height=COLUMNS_HEIGHT
            marks
            columns=[t!("better.week-of"), t!("better.average")]
            figures=weeks.iter().filter_map(figure).collect()
        />
    })
}

fn advice(Tip { habit, times, round_id, example }: Tip) -> impl IntoView {
    let advice = match habit {
        Habit::StakesTheRound => t!("tip.stakes"),
        Habit::OverlooksTheLastWord => t!("tip.last-word"),
        Habit::TriesWhatCannotFit => t!("tip.cannot-fit"),
        Habit::PassesOverSureLetters => t!("tip.sure-letters"),
        Habit::TakesLongShots => t!("tip.long-shots"),
    };
    let (better, odds) =
        (example.yardstick.letter, intl::percent(percent(example.yardstick.chance)));
    view! {
        <div class="tip" data-testid="tip">
            <p><b>{advice}</b> " " {t!("tip.how-often", count = times)}</p>
            <p class="pattern" translate="no" aria-hidden="true">{example.board}</p>
            <p>
                {t!("tip.example", better = better, guess = example.guess, odds = odds)} " "
                <a href=Route::Review(Some(round_id)).fragment()>{t!("tip.see-round")}</a>
            </p>
        </div>
    }
}
