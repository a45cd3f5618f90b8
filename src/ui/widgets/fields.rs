//! Labelled form controls.

use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;

use crate::browser::files::ChosenFile;

/// Ties a label to its control.
pub fn unique_id() -> String {
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    format!("field-{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

/// A value and its label.
pub type Choice = (String, String);

pub fn choice(value: &str, label: &str) -> Choice {
    (value.to_owned(), label.to_owned())
}

#[component]
pub fn Select(
    label: &'static str,
    choices: Vec<Choice>,
    #[prop(into)] initial: String,
    on_change: Callback<String>,
) -> impl IntoView {
    let id = unique_id();
    let option = |(value, label): Choice| {
        let is_selected = value == initial;
        view! { <option value=value prop:selected=is_selected>{label}</option> }
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select id=id on:change=move |event| on_change.run(event_target_value(&event))>
                {choices.into_iter().map(option).collect_view()}
            </select>
        </div>
    }
}

/// A line of text that is never offered to autofill, password managers or a spell-checker. It has
/// no `maxlength`, which would cut pasted text without a word.
#[component]
pub fn TextField(
    label: &'static str,
    value: RwSignal<String>,
    #[prop(optional)] placeholder: &'static str,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let id = unique_id();
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <input
                id=id
                type="text"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                data-1p-ignore=""
                data-bwignore=""
                data-lpignore="true"
                placeholder=placeholder
                autofocus=autofocus
                prop:value=move || value.get()
                on:input=move |event| value.set(event_target_value(&event))
                {..leptos::attr::custom::custom_attribute("autocorrect", "off")}
            />
        </div>
    }
}

#[component]
pub fn Checkbox(label: &'static str, checked: RwSignal<bool>) -> impl IntoView {
    view! {
        <label class="checkbox">
            <input
                type="checkbox"
                prop:checked=move || checked.get()
                on:change=move |event| checked.set(event_target_checked(&event))
            />
            {label}
        </label>
    }
}

#[component]
pub fn FileField(label: &'static str, on_choose: Callback<ChosenFile>) -> impl IntoView {
    let id = unique_id();
    let choose = move |event| {
        if let Some(file) = ChosenFile::take(&event_target(&event)) {
            on_choose.run(file);
        }
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <input id=id type="file" on:change=choose />
        </div>
    }
}

/// Fields with one main button, which Enter also presses.
#[component]
pub fn Form(
    submit: &'static str,
    #[prop(into)] on_submit: Callback<()>,
    /// Buttons to stand beside the main one.
    #[prop(optional, into)]
    beside: ViewFn,
    children: Children,
) -> impl IntoView {
    let submit_form = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        on_submit.run(());
    };
    view! {
        <form class="stack" on:submit=submit_form>
            {children()}
            <div class="actions">
                <button class="button primary">{submit}</button>
                {beside.run()}
            </div>
        </form>
    }
}
