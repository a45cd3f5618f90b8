//! The controls for how a list's text is read.

use std::mem::discriminant;

use crate::lists::import::{Choices, Columns, Reading, RowBreak, Separator};
use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::Draft;
use crate::ui::text::reading as text;
use crate::ui::widgets::unique_id::unique_id;

#[component]
pub fn ReadingFields(draft: Draft) -> impl IntoView {
    let reading = Memo::new(move |_| draft.preview.read().reading.clone());
    let swapped = Memo::new(move |_| {
        let has_clues = draft.preview.read().entries.iter().any(|it| !it.clue.is_empty());
        // A swap may leave nothing playable, and must then be undone by another.
        let is_chosen = draft.choices.read().columns.is_some();
        reading.read().columns.swapped().filter(|_| has_clues || is_chosen)
    });
    let swap =
        move || swapped.get().into_iter().for_each(|it| draft.choose(Choices::of_columns(it)));
    let drops = move |label, is_on: fn(&Reading) -> bool, chosen: fn(bool) -> Choices| {
        let checked = Signal::derive(move || is_on(&reading.read()));
        view! { <Checkbox label checked on_change=move |drops| draft.choose(chosen(drops)) /> }
    };
    view! {
        <div class="field-row"><SeparatorFields draft reading /></div>
        <div class="field-row"><ColumnFields draft reading /></div>
        <Show when=move || swapped.get().is_some()>
            <Actions><Button label=t!("reading.swap") on_click=swap /></Actions>
        </Show>
        <details class="more-reading">
            <summary>{t!("reading.more")}</summary>
            <Picker
                label=t!("reading.row-break")
                options=Signal::derive(|| RowBreak::ALL.map(|it| (it, text::row_break(it))).to_vec())
                value=Signal::derive(move || reading.read().row_break)
                on_pick=Callback::new(move |it| draft.choices.write().end_rows_at(it))
            />
            {drops(t!("reading.drop-markers"), |it| it.drops_markers, Choices::of_markers)}
            {drops(t!("reading.drop-remarks"), |it| it.drops_remarks, Choices::of_remarks)}
            {drops(t!("reading.drop-markup"), |it| it.drops_markup, Choices::of_markup)}
            <Actions><Button label=t!("reading.reset") look="quiet" on_click=move || draft.choices.write().reset_reading() /></Actions>
        </details>
    }
}

#[component]
fn SeparatorFields(draft: Draft, reading: Memo<Reading>) -> impl IntoView {
    let options = move || {
        let now = reading.get().separator;
        let kind_now = |usual: Separator| {
            if discriminant(&usual) == discriminant(&now) { now.clone() } else { usual }
        };
        let first = kind_now(Separator::Likeliest(None));
        let all = [first]
            .into_iter()
            .chain(Separator::FIXED)
            .chain([kind_now(Separator::Text(String::new()))]);
        all.map(|it| (it.clone(), text::separator(&it))).collect()
    };
    let own = Memo::new(move |_| match reading.get().separator {
        Separator::Text(own) => Some(own),
        _ => None,
    });
    let own_field = move || {
        let typed = RwSignal::new(own.get_untracked().unwrap_or_default());
        let split = move |typed: &String, _: Option<&String>, _| {
            draft.choices.write().split_at(Separator::Text(typed.clone()));
        };
        Effect::watch(move || typed.get(), split, false);
        view! { <TextField label=t!("reading.own-separator") text=typed /> }
    };
    view! {
        <Picker
            label=t!("reading.separator")
            options=Signal::derive(options)
            value=Signal::derive(move || reading.get().separator)
            on_pick=Callback::new(move |it| draft.choices.write().split_at(it))
        />
        <Show when=move || own.read().is_some()>{own_field()}</Show>
    }
}

#[component]
fn ColumnFields(draft: Draft, reading: Memo<Reading>) -> impl IntoView {
    let now = Signal::derive(move || reading.read().columns);
    let each_column = move |with: fn(Columns, usize) -> Columns| {
        let option = |(index, example): (usize, &String)| {
            let label = match example.as_str() {
                "" => t!("reading.empty-column", number = index + 1),
                _ => t!("reading.column", example = example, number = index + 1),
            };
            (with(now.get(), index), label)
        };
        draft.preview.read().column_labels.iter().enumerate().map(option).collect::<Vec<_>>()
    };
    let for_words = move || {
        let mut options = each_column(Columns::with_words_in);
        options.extend([
            (Columns::EveryCell, t!("reading.every-cell")),
            (now.get().in_pairs(), t!("reading.pairs")),
        ]);
        options
    };
    let for_clues = move || {
        let mut options = each_column(Columns::with_clues_in);
        options.push((now.get().without_clues(), t!("reading.no-clues")));
        options
    };
    let on_pick = Callback::new(move |columns| draft.choose(Choices::of_columns(columns)));
    view! {
        <Picker label=t!("reading.word-column") options=Signal::derive(for_words) value=now on_pick />
        <Show when=move || matches!(now.get(), Columns::Single { .. })>
            <Picker label=t!("reading.clue-column") options=Signal::derive(for_clues) value=now on_pick />
        </Show>
    }
}

/// A select of labelled values, which may change while it has focus.
#[component]
fn Picker<T: Clone + PartialEq + Send + Sync + 'static>(
    label: String,
    options: Signal<Vec<(T, String)>>,
    value: Signal<T>,
    on_pick: Callback<T>,
) -> impl IntoView {
    let id = unique_id();
    let option = move |(index, (own, label)): (usize, (T, String))| {
        view! { <option value=index prop:selected=move || value.get() == own>{label}</option> }
    };
    let pick = move |event| {
        let index = event_target_value(&event).parse().ok();
        if let Some((picked, _)) = index.and_then(|it| options.get().into_iter().nth(it)) {
            on_pick.run(picked);
        }
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select id=id on:change=pick>
                {move || options.get().into_iter().enumerate().map(option).collect_view()}
            </select>
        </div>
    }
}
