//! The blanks and the letters found. A hidden letter is not in the page at all.

use leptos::prelude::*;

use crate::browser::intl;
use crate::game::{Cell, Outcome, Round};
use crate::ui::state::game::RoundSignal;
use crate::ui::text::announce;
use crate::ui::widgets::reactive::{boxed, boxed_attribute};
use crate::words::inscription;

/// Digits and hyphens can make a word longer than its 30 letters. Beyond this it may break.
const LONGEST_UNBROKEN: usize = 34;
const MOST_LINES: usize = 5;

#[component]
pub fn WordDisplay(round: RoundSignal) -> impl IntoView {
    let read = move |describe: fn(&Round) -> String| round.read().as_ref().map(describe);
    let words = move || {
        let round = round.get()?;
        let language = round.secret().language();
        let words = match inscription::joined(&round) {
            Some(text) => view! { <span class="joined">{text.to_owned()}</span> }.into_any(),
            None => in_cells(&round).into_any(),
        };
        let [one, two, three, four, five] = widths(&round).map(|width| width.to_string());
        Some(view! {
            <div
                class="cells"
                aria-hidden="true"
                dir=language.direction()
                style=("--width-1", one)
                style=("--width-2", two)
                style=("--width-3", three)
                style=("--width-4", four)
                style=("--width-5", five)
            >
                {words}
            </div>
        })
    };
    view! {
        <div class="word" data-testid="word" data-pattern=boxed_attribute(move || read(Round::pattern))>
            <p class="visually-hidden" lang=intl::language()>{boxed(move || read(announce::board))}</p>
            {boxed(words)}
        </div>
    }
}

fn in_cells(round: &Round) -> impl IntoView + use<> {
    let mut texts = inscription::in_cells(round).into_iter().filter(|it| !it.starts_with(' '));
    let word = |cells: &[Cell]| {
        let mut cells: Vec<_> = cells.iter().copied().zip(&mut texts).collect();
        inscription::keep_numbers_in_order(&mut cells, round.secret().language(), |it| {
            Some(it.0.shown)
        });
        let cells = cells.into_iter().map(|(it, text)| cell(round, it, text));
        view! { <span>{cells.collect_view()}</span> }
    };
    words(round).into_iter().map(word).collect_view()
}

fn cell(round: &Round, cell: Cell, shown: String) -> impl IntoView + use<> {
    let class = match cell.key {
        None => "cell given",
        Some(_) if shown.is_empty() => "cell",
        Some(key) if round.outcome() == Outcome::Lost && round.key_found(key).is_none() => {
            "cell unfound"
        }
        Some(_) => "cell found",
    };
    view! { <span class=class>{shown}</span> }
}

fn words(round: &Round) -> Vec<&[Cell]> {
    let words = round.secret().cells().split(|cell| cell.shown == ' ');
    words.flat_map(|word| word.chunks(LONGEST_UNBROKEN)).collect()
}

/// Tells the style sheet how many cells wide the phrase is on one line, on two, and so on. It then
/// takes whichever lets the letters be largest, with no measuring and no second layout.
fn widths(round: &Round) -> [usize; MOST_LINES] {
    let lengths: Vec<usize> = words(round).iter().map(|word| word.len()).collect();
    let longest = lengths.iter().copied().max().unwrap_or(1);
    let narrowest = |lines| (longest..).find(|&width| lines_needed(&lengths, width) <= lines);
    std::array::from_fn(|index| narrowest(index + 1).unwrap_or(longest))
}

fn lines_needed(lengths: &[usize], width: usize) -> usize {
    let (mut lines, mut used) = (0, width);
    for &length in lengths {
        used += 1 + length;
        if used > width {
            (lines, used) = (lines + 1, length);
        }
    }
    lines
}
