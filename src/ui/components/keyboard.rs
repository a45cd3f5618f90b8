//! The letter keys: one tab stop, with the arrow keys moving inside it.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::browser::page;
use crate::game::Language;
use crate::ui::live::attribute;
use crate::ui::scope::Scope;
use crate::ui::table::RoundSignal;
use crate::ui::text::board as text;

/// The most that are still 40 px wide on a phone.
const KEYS_PER_ROW: usize = 9;
const TAB_STOP: &str = ".keyboard [tabindex='0']";

pub fn rows(language: Language, in_typing_order: bool) -> Vec<Vec<char>> {
    if in_typing_order {
        return language.typing_rows().iter().map(|row| row.chars().collect()).collect();
    }
    let keys: Vec<char> = language.keys().chars().collect();
    let row_length = keys.len().div_ceil(keys.len().div_ceil(KEYS_PER_ROW));
    keys.chunks(row_length).map(<[char]>::to_vec).collect()
}

#[component]
pub fn Keyboard(
    rows: Vec<Vec<char>>,
    round: RoundSignal,
    on_guess: Callback<char>,
) -> impl IntoView {
    let scope = Scope::here();
    let cursor = RwSignal::new(rows[0][0]);
    let follow_cursor = move || scope.after_render(|| page::focus(TAB_STOP));
    // A guess hides the focused button, so focus passes to its imprint.
    Effect::new(move || {
        round.track();
        if page::has_focus(".keyboard") {
            follow_cursor();
        }
    });

    let row = |keys: &Vec<char>| {
        let key = |&letter: &char| view! { <Key letter round cursor on_guess /> };
        view! { <div class="key-row">{keys.iter().map(key).collect_view()}</div> }
    };
    let keys = rows.iter().map(row).collect_view();
    let columns = format!("--columns:{}", rows.iter().map(Vec::len).max().unwrap_or(1));
    let steer = move |event: KeyboardEvent| {
        // Alt with an arrow is the browser's Back and Forward.
        let is_plain = !(event.alt_key() || event.meta_key());
        if let Some(key) =
            neighbour(&rows, cursor.get_untracked(), &event.key()).filter(|_| is_plain)
        {
            event.prevent_default();
            cursor.set(key);
            follow_cursor();
        } else if matches!(event.key().as_str(), " " | "Enter") && page::has_focus(".imprint") {
            // As the button did, and the page does not scroll.
            event.prevent_default();
            if !event.repeat() {
                on_guess.run(cursor.get_untracked());
            }
        }
    };
    view! {
        <div class="keyboard" role="toolbar" aria-label=text::LETTERS prop:style=columns on:keydown=steer>
            {keys}
        </div>
    }
}

#[component]
fn Key(
    letter: char,
    round: RoundSignal,
    cursor: RwSignal<char>,
    on_guess: Callback<char>,
) -> impl IntoView {
    let found = move || round.read().as_ref().and_then(|round| round.key_found(letter));
    let tab_index = move |is_imprint: bool| {
        attribute(move || {
            Some(if cursor.get() == letter && found().is_some() == is_imprint { "0" } else { "-1" })
        })
    };
    let class = move || match found() {
        None => "key",
        Some(true) => "key found",
        Some(false) => "key missed",
    };
    view! {
        <span class=class on:focusin=move |_| cursor.set(letter)>
            <button
                type="button"
                data-key=letter.to_string()
                tabindex=tab_index(false)
                on:click=move |_| on_guess.run(letter)
            >
                {letter.to_string()}
            </button>
            <span
                class="imprint"
                role="img"
                tabindex=tab_index(true)
                aria-label=attribute(move || found().map(|found| text::imprint(letter, found)))
            >
                {letter.to_string()}
            </span>
        </span>
    }
}

fn neighbour(rows: &[Vec<char>], from: char, pressed: &str) -> Option<char> {
    let row = rows.iter().position(|keys| keys.contains(&from))?;
    let column = rows[row].iter().position(|&key| key == from)?;
    let all = rows.concat();
    let index = all.iter().position(|&key| key == from)?;
    let rows_on = |steps: usize| {
        let keys = &rows[(row + steps) % rows.len()];
        keys.get(column).or(keys.last())
    };
    match pressed {
        "ArrowRight" => all.get((index + 1) % all.len()),
        "ArrowLeft" => all.get((index + all.len() - 1) % all.len()),
        "ArrowDown" => rows_on(1),
        "ArrowUp" => rows_on(rows.len() - 1),
        "Home" => all.first(),
        "End" => all.last(),
        _ => None,
    }
    .copied()
}
