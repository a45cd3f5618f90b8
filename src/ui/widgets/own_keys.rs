//! The game's own keys for a field, on a touch screen. Android's keyboards would suggest the word,
//! whatever the field's attributes say.

use leptos::ev;
use leptos::html::Input;
use leptos::prelude::*;

use crate::browser::events::listen;
use crate::browser::{page, typing};
use crate::game::Language;
use crate::school::typing_keys::{JOINERS, TypingKeys};
use crate::text::labels::place_name;
use crate::ui::state::app::AppState;

use super::icons::{self, Icon};

/// For the `inputmode` of a field that has them. A real keyboard still types in it.
pub fn input_mode() -> Option<&'static str> {
    page::has_touch_screen().then_some("none")
}

#[component]
pub fn OwnKeys(
    field: NodeRef<Input>,
    language: Language,
    /// Those that may be asked for, so that none needs a key that is missing.
    #[prop(optional)]
    words: Vec<String>,
) -> impl IntoView {
    let in_typing_order = untrack(|| AppState::get().preferences().keys_in_typing_order);
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let keys = TypingKeys::new(language, in_typing_order, &words);
    let (is_shifted, shows_signs) = (RwSignal::new(false), RwSignal::new(false));
    listen(ev::submit, move |_| [is_shifted, shows_signs].iter().for_each(|it| it.set(false)));

    let shown = move |key| if is_shifted.get() { language.capital(key) } else { key };
    let press = move |key: char| {
        field.get().inspect(|field| typing::insert(field, &shown(key).to_string()));
        is_shifted.set(false);
    };
    let key = move |key: char| {
        let hook = if key == 'ς' { key } else { language.capital(key) };
        view! { <button type="button" tabindex="-1" data-key=hook on:click=move |_| press(key)>{move || shown(key)}</button> }
    };
    let rows = move || {
        let rows = if shows_signs.get() { &keys.signs } else { &keys.letters };
        let columns = rows.iter().map(Vec::len).max().unwrap_or(1);
        let row = |row: &Vec<char>| {
            view! {
                <div lang=language.code() dir=language.direction() style=("--columns", columns.to_string())>
                    {row.iter().copied().map(key).collect_view()}
                </div>
            }
        };
        rows.iter().map(row).collect_view()
    };
    let named = move |key: char, class| {
        view! { <button type="button" tabindex="-1" class=class aria-label=place_name(key) on:click=move |_| press(key)>{key}</button> }
    };
    let toggle = |label: String, class, is_on: RwSignal<bool>, face: AnyView| {
        view! {
            <button type="button" tabindex="-1" class=class aria-label=label aria-pressed=move || is_on.get().to_string() on:click=move |_| is_on.set(!is_on.get())>
                {face}
            </button>
        }
    };
    let has_capitals = language.keys().contains(char::is_uppercase);
    let erase = move |_| drop(field.get().inspect(typing::erase));

    // The field keeps its focus and its caret.
    page::has_touch_screen().then(|| view! {
        <div class="typing-keys" role="group" aria-label=t!("keys.label") translate="no" on:mousedown=|event| event.prevent_default()>
            {rows}
            <div class="last-row">
                {has_capitals.then(|| toggle(t!("keys.capital"), "", is_shifted, view! { <Icon path=icons::SHIFT /> }.into_any()))}
                {toggle(t!("keys.signs"), "signs", shows_signs, "123".into_any())}
                {named(JOINERS[0], "")} {named(' ', "space")} {named(JOINERS[1], "")}
                <button type="button" tabindex="-1" aria-label=t!("keys.erase") on:click=erase><Icon path=icons::ERASE /></button>
            </div>
        </div>
    })
}
