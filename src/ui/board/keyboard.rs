//! The letter keys: one tab stop, with the arrow keys moving inside it.

use leptos::ev::{FocusEvent, KeyboardEvent, MouseEvent};
use leptos::prelude::*;

use crate::browser::{events, intl, page};
use crate::game::{Language, Outcome};
use crate::ui::state::game::RoundSignal;
use crate::ui::text::labels;
use crate::ui::widgets::reactive::boxed;
use crate::words::key_rows::key_rows;

const TAB_STOP: &str = ".key > [tabindex='0']:last-child";

#[component]
pub fn Keyboard(
    language: Language,
    in_typing_order: bool,
    round: RoundSignal,
    on_guess: Callback<char>,
) -> impl IntoView {
    let rows = key_rows(language, in_typing_order);
    let cursor = RwSignal::new(rows[0][0]);
    // A guess hides the focused button, so focus passes to its imprint.
    Effect::new(move || {
        if round.read().as_ref().is_some_and(|it| it.outcome() == Outcome::Playing) {
            request_animation_frame(focus_cursor);
        }
    });

    let layout = rows.clone();
    let keys = move || {
        let (round, cursor) = (round.read(), cursor.get());
        let found = |letter| round.as_ref().and_then(|round| round.key_found(letter));
        let row = |letters: &Vec<char>| {
            let keys = letters.iter().map(|&letter| key(letter, found(letter), letter == cursor));
            view! { <div class="key-row" lang=language.code()>{keys.collect_view()}</div> }
        };
        layout.iter().map(row).collect_view()
    };
    let press = move |event: MouseEvent| {
        if let Some(letter) = events::key_at(&event) {
            on_guess.run(letter);
        }
    };
    let note_focus = move |event: FocusEvent| {
        let letter = events::key_at(&event);
        if let Some(letter) = letter.filter(|&it| it != cursor.get_untracked()) {
            cursor.set(letter);
        }
    };
    let columns = rows.iter().map(Vec::len).max().unwrap_or(1).to_string();
    let steer = move |event: KeyboardEvent| {
        // This key may have come before the frame, and so to the button that the cursor has left.
        let is_early = events::key_at(&event) != Some(cursor.get_untracked());
        focus_cursor();
        // Alt with an arrow is the browser's Back and Forward.
        let is_plain = !(event.alt_key() || event.meta_key());
        if let Some(key) =
            neighbour(&rows, cursor.get_untracked(), &event.key(), language).filter(|_| is_plain)
        {
            event.prevent_default();
            cursor.set(key);
            request_animation_frame(focus_cursor);
        } else if matches!(event.key().as_str(), " " | "Enter")
            && (is_early || page::has_focus(".imprint"))
        {
            // As the button did, and the page does not scroll.
            event.prevent_default();
            if !event.repeat() {
                on_guess.run(cursor.get_untracked());
            }
        }
    };
    view! {
        <div
            class="keyboard"
            role="toolbar"
            lang=intl::language()
            dir=language.direction()
            aria-label=t!("board.letters")
            style=("--columns", columns)
            on:click=press
            on:focusin=note_focus
            on:keydown=steer
        >
            {boxed(keys)}
        </div>
    }
}

/// Leaves focus alone once it has gone elsewhere.
fn focus_cursor() {
    if page::has_focus(".keyboard") {
        page::focus(TAB_STOP);
    }
}

fn key(letter: char, found: Option<bool>, has_cursor: bool) -> impl IntoView {
    let tab_index = if has_cursor { "0" } else { "-1" };
    let class = match found {
        None => "key",
        Some(true) => "key found",
        Some(false) => "key missed",
    };
    let imprint = found.map(|found| {
        view! {
            <span class="imprint" role="button" aria-disabled="true" tabindex=tab_index lang=intl::language() aria-label=labels::tried(&letter.to_string(), found)>
                {letter.to_string()}
            </span>
        }
    });
    view! {
        <span class=class>
            <button type="button" data-key=letter.to_string() tabindex=tab_index>
                {letter.to_string()}
            </button>
            {imprint}
        </span>
    }
}

fn neighbour(rows: &[Vec<char>], from: char, pressed: &str, language: Language) -> Option<char> {
    let row = rows.iter().position(|keys| keys.contains(&from))?;
    let column = rows[row].iter().position(|&key| key == from)?;
    let all = rows.concat();
    let index = all.iter().position(|&key| key == from)?;
    let rows_on = |steps: usize| {
        let keys = &rows[(row + steps) % rows.len()];
        keys.get(column).or(keys.last())
    };
    let forward = if language.direction() == "rtl" { "ArrowLeft" } else { "ArrowRight" };
    match pressed {
        _ if pressed == forward => all.get((index + 1) % all.len()),
        "ArrowLeft" | "ArrowRight" => all.get((index + all.len() - 1) % all.len()),
        "ArrowDown" => rows_on(1),
        "ArrowUp" => rows_on(rows.len() - 1),
        "Home" => all.first(),
        "End" => all.last(),
        _ => None,
    }
    .copied()
}
