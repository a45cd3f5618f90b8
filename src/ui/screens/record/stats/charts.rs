//! The statistics screen's charts.

use time::{Date, Duration};

use crate::game::Language;
use crate::records::statistics::{self, MANY_MISSES, Rate};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::chart::{
    Bar, COLUMNS_HEIGHT, Chart, WIDTH, columns, label, line, rectangle,
};
use crate::words::key_rows::key_rows;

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
    let monday =
        today.saturating_sub(Duration::days(today.weekday().number_days_from_monday().into()));
    let first = monday.saturating_sub(Duration::weeks(WEEKS - 1));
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

/// Each key fills from the bottom as far as its hit rate.
pub fn hit_rates(
    rounds: &[&Record],
    language: Language,
    in_typing_order: bool,
) -> impl IntoView + use<> {
    const ROW: usize = 44;
    const KEY: usize = ROW - 4;
    let rates = statistics::hit_rates(rounds, language);
    let rate_of = |key| rates.iter().find(|(it, _)| *it == key).map_or(Rate::default(), |it| it.1);
    let mut rows = key_rows(language, in_typing_order);
    if language.direction() == "rtl" {
        rows.iter_mut().for_each(|row| row.reverse());
    }
    let pitch = WIDTH / rows.iter().map(Vec::len).max().unwrap_or(1);

    let mut marks = Vec::new();
    for (row, keys) in rows.iter().enumerate() {
        for (column, &key) in keys.iter().enumerate() {
            let (x, y) = ((WIDTH - pitch * keys.len()) / 2 + column * pitch + 1, row * ROW);
            let (rate, centre) = (rate_of(key), x + (pitch - 3) / 2);
            let level = rate.percent() * KEY / 100;
            marks.push(rectangle("empty", [x, y, pitch - 3, KEY]));
            marks.push(rectangle("solid wash", [x, y + KEY - level, pitch - 3, level]));
            marks.push(label("middle letter", [centre, y + 18], key.to_string()));
            if rate.tries > 0 {
                marks.push(label("middle figure", [centre, y + 33], rate.percent().to_string()));
            }
        }
    }
    let tried = rates.iter().filter(|(_, rate)| rate.tries > 0);
    view! {
        <Chart
            description=t!("chart.letters.description")
            height=rows.len() * ROW
            marks
            columns=[t!("chart.letters.column"), t!("chart.letters.found")]
            figures=tried.map(|&(key, rate)| (key.to_string(), describe(rate))).collect()
        />
    }
}
