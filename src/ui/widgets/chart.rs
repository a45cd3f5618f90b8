//! SVG charts, and the marks that they are drawn with.

use leptos::prelude::*;

pub const WIDTH: usize = 320;

/// A drawing, with the same figures folded away beneath it.
#[component]
pub fn Chart(
    description: String,
    height: usize,
    marks: Vec<AnyView>,
    columns: [String; 2],
    figures: Vec<(String, String)>,
) -> impl IntoView {
    let row = |(name, value)| view! { <tr><th scope="row">{name}</th><td>{value}</td></tr> };
    view! {
        <svg class="chart" role="img" aria-label=description viewBox=format!("0 0 {WIDTH} {height}")>
            {marks}
        </svg>
        <details class="numbers">
            <summary>{t!("chart.numbers")}</summary>
            <table>
                <thead><tr>{columns.map(|name| view! { <th scope="col">{name}</th> })}</tr></thead>
                <tbody>{figures.into_iter().map(row).collect_view()}</tbody>
            </table>
        </details>
    }
}

pub fn rectangle(class: &'static str, [x, y, width, height]: [usize; 4]) -> AnyView {
    view! { <rect class=class x=x y=y width=width height=height rx="3" /> }.into_any()
}

pub fn label(class: &'static str, [x, y]: [usize; 2], words: String) -> AnyView {
    view! { <text class=class x=x y=y>{words}</text> }.into_any()
}

pub fn line(class: &'static str, path: String) -> AnyView {
    view! { <path class=class d=path /> }.into_any()
}

pub struct Bar {
    pub name: String,
    pub figure: String,
    pub size: usize,
    /// Drawn in outline, as losses and misses are.
    pub is_hollow: bool,
}

pub const COLUMNS_HEIGHT: usize = 150;

pub fn columns(columns: Vec<Bar>) -> Vec<AnyView> {
    columns_up_to(columns.iter().map(|it| it.size).max().unwrap_or(0).max(1), columns)
}

/// A bar of the `largest` size has the full height.
pub fn columns_up_to(largest: usize, columns: Vec<Bar>) -> Vec<AnyView> {
    const BASE: usize = 128;
    const TALLEST: usize = 108;
    let pitch = (WIDTH / columns.len().max(1)).clamp(3, 48);
    let margin = WIDTH.saturating_sub(pitch * columns.len()) / 2;
    let mut marks = vec![line("axis", format!("M0 {BASE}H{WIDTH}"))];
    for (index, Bar { name, figure, size, is_hollow }) in columns.into_iter().enumerate() {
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
