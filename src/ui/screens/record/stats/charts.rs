//! The statistics screen's charts.

use time::{Date, Duration};

use crate::records::statistics::trend::monday_of;
use crate::records::statistics::{self, MANY_MISSES, Rate};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::chart::{
    Bar, COLUMNS_HEIGHT, Chart, WIDTH, columns, label, line, rectangle,
};

fn describe(rate: Rate) -> String {
    t!("chart.rate", hits = rate.hits, percent = intl::percent(rate.percent()), tries = rate.tries)
}

fn short(date: Date) -> String {
    intl::date(date, DateStyle::Short)
}

pub fn misses_per_round(rounds: &[&Record]) -> impl IntoView + use<> {
    let wins = statistics::wins_by_misses(rounds);
    let losses = rounds.len() - wins.iter().sum::<usize>();
    let column = |name, size: usize, is_hollow| Bar {
        name,
        figure: intl::number(size as f64),
        size,
        is_hollow,
    };
    let won = wins.into_iter().enumerate().map(|(misses, size)| match misses {
        MANY_MISSES => column(t!("chart.misses.or-more", count = misses), size, false),
        _ => column(intl::number(misses as f64), size, false),
    });
    let counts: Vec<_> = won.chain([column(t!("stats.lost"), losses, true)]).collect();
    let figures = counts.iter().map(|it| (it.name.clone(), it.figure.clone())).collect();
    view! {
        <Chart
            description=t!("chart.misses.description")
            height=COLUMNS_HEIGHT
            marks=columns(counts)
            columns=[t!("chart.misses.column"), t!("chart.rounds")]
            figures
        />
    }
}

pub fn win_rate_over_time(rounds: &[&Record]) -> impl IntoView + use<> {
    const POINTS: usize = 16;
    const LEFT: usize = 42;
    const RIGHT: usize = WIDTH - 8;
    let y = |percent: usize| 128 - percent * 112 / 100;
    let rates = statistics::win_rate_over_time(rounds, POINTS);
    let x =
        |index: usize| LEFT + ((RIGHT - LEFT) * index).checked_div(rates.len() - 1).unwrap_or(135);

    let mut marks = Vec::new();
    for percent in [0, 50, 100] {
        marks.push(line("axis", format!("M{LEFT} {}H{RIGHT}", y(percent))));
        marks.push(label("end", [LEFT - 8, y(percent) + 4], intl::percent(percent)));
    }
    let points: Vec<_> =
        rates.iter().enumerate().map(|(at, (_, rate))| (x(at), y(rate.percent()))).collect();
    let trend = points
        .iter()
        .enumerate()
        .map(|(at, (x, y))| format!("{}{x} {y}", if at == 0 { 'M' } else { 'L' }));
    marks.push(line("trend", trend.collect()));
    marks.extend(points.iter().map(|&(x, y)| rectangle("solid", [x - 3, y - 3, 6, 6])));
    marks.extend(rounds.first().map(|first| label("", [LEFT, 145], short(first.day))));
    marks.extend(rounds.last().map(|last| label("end", [RIGHT, 145], short(last.day))));
    view! {
        <Chart
            description=t!("chart.trend.description")
            height=COLUMNS_HEIGHT
            marks
            columns=[t!("chart.trend.column"), t!("stats.won")]
            figures=rates.iter().map(|&(day, rate)| (short(day), describe(rate))).collect()
        />
    }
}

pub fn days_played(rounds: &[&Record], today: Date) -> impl IntoView + use<> {
    const WEEKS: i64 = 18;
    const PITCH: usize = 16;
    const LEFT: usize = 32;
    const TOP: usize = 18;
    let first = monday_of(today).saturating_sub(Duration::weeks(WEEKS - 1));
    let days = statistics::rounds_per_day(rounds, first, today);

    let weekday = |row: usize| {
        label("", [0, TOP + row * PITCH + 11], intl::date(days[row].0, DateStyle::Weekday))
    };
    let mut marks = Vec::from([0, 2, 4, 6].map(weekday));
    for (index, &(day, count)) in days.iter().enumerate() {
        let (x, y) = (LEFT + index / 7 * PITCH, TOP + index % 7 * PITCH);
        if day.day() == 1 {
            marks.push(label("", [x.min(WIDTH - 28), 11], intl::date(day, DateStyle::Month)));
        }
        let class = match count {
            0 => "empty",
            1..=2 => "solid light",
            3..=6 => "solid medium",
            _ => "solid",
        };
        marks.push(rectangle(class, [x, y, PITCH - 3, PITCH - 3]));
    }
    let played = days.iter().filter(|(_, count)| *count > 0);
    view! {
        <Chart
            description=t!("chart.calendar.description")
            height=TOP + 7 * PITCH
            marks
            columns=[t!("chart.calendar.column"), t!("chart.rounds")]
            figures=played.map(|&(day, count)| (short(day), intl::number(count as f64))).collect()
        />
    }
}
