//! The preview's rows, each with its tick and a clue that can be retyped.

use leptos::ev::KeyboardEvent;

use crate::lists::import::{Choices, List, ListRow, SkipReason};
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::Draft;
use crate::ui::text::reading;
use crate::words::blanking::blank_out;
use crate::words::entry::{Entry, MAX_CLUE_CHARACTERS};

/// More rows than this would make a long list slow to show.
pub const ROWS_AT_A_TIME: usize = 200;

/// A row's text, and what came of it.
type PreviewedRow = (String, Result<Entry, SkipReason>);

fn tickable(list: &List) -> impl Iterator<Item = &ListRow> {
    list.rows.iter().filter(|row| !row.entry.is_err_and(SkipReason::is_fault))
}

#[component]
pub fn PreviewRows(draft: Draft) -> impl IntoView {
    let most = RwSignal::new(ROWS_AT_A_TIME);
    let rows = Memo::new(move |_| {
        let list = draft.preview.read();
        let shown =
            |row: &ListRow| (row.text.clone(), row.entry.map(|it| list.entries[it].clone()));
        tickable(&list).take(most.get()).map(shown).collect::<Vec<PreviewedRow>>()
    });
    let more = Memo::new(move |_| tickable(&draft.preview.read()).skip(most.get()).count());
    // Only one row is a tab stop, so that a long list does not stand between the words and Play.
    let focused = RwSignal::new(0);
    let tab_stop = Memo::new(move |_| focused.get().min(rows.read().len().saturating_sub(1)));
    let focus = |index: usize| page::focus(&format!("#row-{index}"));
    let step = move |event: KeyboardEvent| {
        let next = match event.key().as_str() {
            "ArrowDown" => tab_stop.get() + 1,
            "ArrowUp" => tab_stop.get().saturating_sub(1),
            _ => return,
        };
        event.prevent_default();
        focus(next);
    };
    let show_more = move || {
        let first_new = most.get();
        most.set(first_new + ROWS_AT_A_TIME);
        request_animation_frame(move || focus(first_new));
    };
    let row = move |index| {
        let shown = Memo::new(move |_| rows.read().get(index).cloned());
        let tabindex = Signal::derive(move || if tab_stop.get() == index { 0 } else { -1 });
        view! { <Row index shown tabindex draft on:focusin=move |_| focused.set(index) /> }
    };
    view! {
        <div class="understood" role="group" aria-label=t!("preview.understood") aria-describedby="rows-help" on:keydown=step>
            <ol><For each=move || 0..rows.read().len() key=|index| *index children=row /></ol>
            <Show when=move || more.get() != 0>
                <Actions>
                    {move || view! { <Note text=t!("preview.more", count = more.get()) /> }}
                    <Button label=t!("preview.show-more") look="quiet" on_click=show_more />
                </Actions>
            </Show>
        </div>
        <p id="rows-help" class="note">
            {t!("preview.help")} <span class="visually-hidden">" " {t!("preview.keys")}</span>
        </p>
    }
}

#[component]
fn Row(
    index: usize,
    shown: Memo<Option<PreviewedRow>>,
    tabindex: Signal<i32>,
    draft: Draft,
) -> impl IntoView {
    let text = move || shown.get().map(|(text, _)| text).unwrap_or_default();
    let entry = move || shown.get()?.1.ok();
    let word = move || entry().map(|it| it.secret.text().to_owned());
    let reason = move || {
        let reason = reading::why_left_out(shown.get()?.1.err()?, draft.language.get());
        Some(view! { <span class="reason">{reason}</span> })
    };
    let tick =
        move |event| draft.choose(Choices::of_ticks(&[text()], event_target_checked(&event)));
    let retype = move |clue: String| {
        let columns = draft.preview.read().reading.columns;
        draft.choose(Choices::of_clue(&text(), columns, &clue));
    };
    view! {
        <li data-testid=move || entry().map(|_| "list-entry") data-word=word data-clue=move || entry().map(|it| it.clue)>
            <label>
                <input id=format!("row-{index}") type="checkbox" tabindex=tabindex prop:checked=move || entry().is_some() on:change=tick />
                <b lang=move || draft.language.get().code() translate="no">{move || word().unwrap_or_else(text)}</b>
            </label>
            {reason}
            <Show when=move || entry().is_some()>
                <Clue index entry=Signal::derive(entry) tabindex on_change=retype />
            </Show>
        </li>
    }
}

/// A button that turns into a field. Enter or leaving it keeps the change, and Escape drops it.
#[component]
fn Clue(
    index: usize,
    entry: Signal<Option<Entry>>,
    tabindex: Signal<i32>,
    #[prop(into)] on_change: Callback<(String,)>,
) -> impl IntoView {
    let (is_open, typed) = (RwSignal::new(false), RwSignal::new(String::new()));
    let clue = move || entry.get().map(|it| it.clue).unwrap_or_default();
    let word = move || entry.get().map(|it| it.secret.text().to_owned()).unwrap_or_default();
    let is_too_long = move || typed.read().chars().count() > MAX_CLUE_CHARACTERS;
    let set_open = move |open| {
        is_open.set(open);
        request_animation_frame(move || page::focus(&format!("#clue-{index}")));
    };
    let open = move |_| {
        typed.set(clue());
        set_open(true);
    };
    let keep = move || {
        // A field that is taken out of the page loses focus, perhaps once its signals are gone.
        if is_open.try_get() == Some(true) && !is_too_long() {
            is_open.set(false);
            if typed.get() != clue() {
                on_change.run((typed.get(),));
            }
        }
    };
    let press = move |event: KeyboardEvent| {
        event.stop_propagation();
        match event.key().as_str() {
            "Enter" if !is_too_long() && !event.is_composing() => keep(),
            "Escape" => {}
            _ => return,
        }
        event.prevent_default();
        set_open(false);
    };
    let button = move || {
        let spoken = move || match clue() {
            clue if clue.is_empty() => t!("preview.add-clue-for", word = word()),
            clue => t!("preview.change-clue", clue = clue, word = word()),
        };
        let label = move || {
            // As the pupil will see it.
            let shown = entry.get().map(|it| blank_out(&it.secret, &it.clue));
            shown.filter(|it| !it.is_empty()).unwrap_or_else(|| t!("preview.add-clue"))
        };
        view! {
            <button id=format!("clue-{index}") type="button" class="clue-button" class:empty=move || clue().is_empty() tabindex=tabindex aria-label=spoken on:click=open>
                {label}
            </button>
        }
    };
    view! {
        <Show when=move || is_open.get() fallback=button>
            <input id=format!("clue-{index}") type="text" autocomplete="off" aria-label=t!("preview.clue-for", word = word()) bind:value=typed on:keydown=press on:blur=move |_| keep() />
            <Show when=is_too_long><Alert text=refusals::clue_too_long() /></Show>
        </Show>
    }
}
