//! The statistics screen's SVG charts. Each has its numbers as a table too.

use leptos::prelude::*;

use crate::calendar::Day;
use crate::game::Language;
use crate::records::record::Record;
use crate::records::stats::{self, Rate};
use crate::ui::text::{app, dates, stats as text};

use super::keyboard;

const WIDTH: usize = 320;

/// A drawing, with the same figures folded away beneath it.
#[component]
fn Chart(
    description: &'static str,
    height: usize,
    marks: Vec<AnyView>,
    columns: [&'static str; 2],
    figures: Vec<(String, String)>,
) -> impl IntoView {
    view! {
        <Drawing description height marks />
        <Numbers columns figures />
    }
}

#[component]
pub fn Drawing(description: &'static str, height: usize, marks: Vec<AnyView>) -> impl IntoView {
    view! {
        <svg class="chart" role="img" aria-label=description viewBox=format!("0 0 {WIDTH} {height}")>
            {marks}
        </svg>
    }
}

#[component]
pub fn Numbers(columns: [&'static str; 2], figures: Vec<(String, String)>) -> impl IntoView {
    let row = |(name, value)| view! { <tr><th scope="row">{name}</th><td>{value}</td></tr> };
    view! {
        <details class="numbers">
            <summary>{text::SHOW_NUMBERS}</summary>
            <table>
                <thead><tr><th scope="col">{columns[0]}</th><th scope="col">{columns[1]}</th></tr></thead>
                <tbody>{figures.into_iter().map(row).collect_view()}</tbody>
            </table>
        </details>
    }
}

fn rectangle(class: &'static str, [x, y, width, height]: [usize; 4]) -> AnyView {
    view! { <rect class=class x=x y=y width=width height=height rx="3" /> }.into_any()
}

fn label(class: &'static str, [x, y]: [usize; 2], words: String) -> AnyView {
    view! { <text class=class x=x y=y>{words}</text> }.into_any()
}

fn line(class: &'static str, path: String) -> AnyView {
    view! { <path class=class d=path /> }.into_any()
}

pub struct Column {
    pub name: String,
    pub figure: String,
    pub size: usize,
    /// Drawn in outline, as losses and misses are.
    pub is_hollow: bool,
}

pub const COLUMNS_HEIGHT: usize = 150;

pub fn columns(columns: Vec<Column>) -> Vec<AnyView> {
    const BASE: usize = 128;
    const TALLEST: usize = 108;
    let largest = columns.iter().map(|it| it.size).max().unwrap_or(0).max(1);
    let pitch = (WIDTH / columns.len().max(1)).clamp(3, 48);
    let margin = WIDTH.saturating_sub(pitch * columns.len()) / 2;
    let mut marks = vec![line("axis", format!("M0 {BASE}H{WIDTH}"))];
    for (index, Column { name, figure, size, is_hollow }) in columns.into_iter().enumerate() {
        let (left, height) = (margin + index * pitch, (size * TALLEST).div_ceil(largest));
        let (centre, gap) = (left + pitch / 2, pitch / 7);
        let class = if is_hollow { "hollow" } else { "solid" };
        marks.push(rectangle(class, [left + gap, BASE - height, pitch - 2 * gap, height]));
        if figure.chars().count() * 6 <= pitch + 4 {
            marks.push(label("middle figure", [centre, BASE - height - 5], figure));
        }
        marks.push(label("middle", [centre, BASE + 16], name));
    }
    marks
}

pub fn misses_per_round(rounds: &[&Record]) -> impl IntoView + use<> {
    let wins = stats::wins_by_misses(rounds);
    let losses = rounds.len() - wins.iter().sum::<usize>();
    let names = (0..wins.len()).map(text::miss_count).chain([text::LOST.to_owned()]);
    let counts: Vec<_> = names.zip(wins.into_iter().chain([losses])).collect();
    let column = |(name, size): &(String, usize)| Column {
        name: name.clone(),
        figure: size.to_string(),
        size: *size,
        is_hollow: name == text::LOST,
    };
    view! {
        <Chart
            description=text::MISSES_CHART
            height=COLUMNS_HEIGHT
            marks=columns(counts.iter().map(column).collect())
            columns=text::MISSES_COLUMNS
            figures=counts.into_iter().map(|(name, count)| (name, count.to_string())).collect()
        />
    }
}

pub fn win_rate_over_time(rounds: &[&Record]) -> impl IntoView + use<> {
    const POINTS: usize = 16;
    const LEFT: usize = 42;
    const RIGHT: usize = WIDTH - 8;
    let y = |percent: usize| 128 - percent * 112 / 100;
    let rates = stats::win_rate_over_time(rounds, POINTS);
    let x =
        |index: usize| LEFT + ((RIGHT - LEFT) * index).checked_div(rates.len() - 1).unwrap_or(135);

    let mut marks = Vec::new();
    for percent in [0, 50, 100] {
        marks.push(line("axis", format!("M{LEFT} {}H{RIGHT}", y(percent))));
        marks.push(label("end", [LEFT - 8, y(percent) + 4], format!("{percent}%")));
    }
    let points: Vec<_> =
        rates.iter().enumerate().map(|(at, (_, rate))| (x(at), y(rate.percent()))).collect();
    let trend = points
        .iter()
        .enumerate()
        .map(|(at, (x, y))| format!("{}{x} {y}", if at == 0 { 'M' } else { 'L' }));
    marks.push(line("trend", trend.collect()));
    marks.extend(points.iter().map(|&(x, y)| rectangle("solid", [x - 3, y - 3, 6, 6])));
    marks.extend(rounds.first().map(|first| label("", [LEFT, 145], dates::short(first.day))));
    marks.extend(rounds.last().map(|last| label("end", [RIGHT, 145], dates::short(last.day))));
    view! {
        <Chart
            description=text::TREND_CHART
            height=COLUMNS_HEIGHT
            marks
            columns=text::TREND_COLUMNS
            figures=rates.iter().map(|&(day, rate)| (dates::short(day), text::rate(rate))).collect()
        />
    }
}

pub fn days_played(rounds: &[&Record], today: Day) -> impl IntoView + use<> {
    const WEEKS: i32 = 18;
    const PITCH: usize = 16;
    const LEFT: usize = 32;
    const TOP: usize = 18;
    let first = today - today.days_since_monday() - (WEEKS - 1) * 7;
    let days = stats::rounds_per_day(rounds, first, today);

    let weekday =
        |row: usize| label("", [0, TOP + row * PITCH + 11], dates::WEEKDAYS[row][..3].to_owned());
    let mut marks = Vec::from([0, 2, 4, 6].map(weekday));
    for (index, &(day, count)) in days.iter().enumerate() {
        let (x, y) = (LEFT + index / 7 * PITCH, TOP + index % 7 * PITCH);
        if day == day.first_of_month() {
            marks.push(label("", [x.min(WIDTH - 22), 11], dates::month_name(day)[..3].to_owned()));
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
            description=text::CALENDAR_CHART
            height=TOP + 7 * PITCH
            marks
            columns=text::CALENDAR_COLUMNS
            figures=played.map(|&(day, count)| (dates::short(day), app::number(count as i64))).collect()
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
    let rates = stats::hit_rates(rounds, language);
    let rate_of = |key| rates.iter().find(|(it, _)| *it == key).map_or(Rate::default(), |it| it.1);
    let rows = keyboard::rows(language, in_typing_order);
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
            description=text::LETTERS_CHART
            height=rows.len() * ROW
            marks
            columns=text::LETTERS_COLUMNS
            figures=tried.map(|&(key, rate)| (key.to_string(), text::rate(rate))).collect()
        />
    }
}
