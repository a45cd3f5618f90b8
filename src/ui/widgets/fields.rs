//! Labelled form controls.

use leptos::prelude::*;
use leptos::reactive::wrappers::write::SignalSetter;
use leptos::{ev, html};

use crate::browser::files::ChosenFile;

use super::controls::Button;
use super::unique_id::unique_id;

#[derive(Clone, PartialEq)]
pub struct Choice {
    pub value: String,
    pub label: String,
    /// The label's language, if it is not the interface's.
    pub lang: Option<&'static str>,
}

pub fn choice(value: impl Into<String>, label: impl Into<String>) -> Choice {
    Choice { value: value.into(), label: label.into(), lang: None }
}

#[component]
pub fn Select(
    label: String,
    choices: Vec<Choice>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_change: Callback<(String,)>,
) -> impl IntoView {
    let id = unique_id();
    let option = |Choice { value: own, label, lang }| {
        view! { <option value=own.clone() lang=lang prop:selected=move || *value.read() == own>{label}</option> }
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select id=id on:change=move |event| on_change.run((event_target_value(&event),))>
                {choices.into_iter().map(option).collect_view()}
            </select>
        </div>
    }
}

/// A field's text, and where what is typed goes.
#[derive(Clone, Copy)]
pub struct TextBinding(pub Signal<String>, pub SignalSetter<String>);

impl From<RwSignal<String>> for TextBinding {
    fn from(text: RwSignal<String>) -> Self {
        Self(text.into(), text.into())
    }
}

/// A line of text that is never offered to autofill, password managers or a spell-checker. It has
/// no `maxlength`, which would cut pasted text without a word.
#[component]
pub fn TextField(
    label: String,
    #[prop(into)] text: TextBinding,
    #[prop(optional)] placeholder: String,
    #[prop(optional)] autofocus: bool,
    #[prop(optional)] node_ref: NodeRef<html::Input>,
    /// `date` or `search`.
    #[prop(default = "text")]
    kind: &'static str,
    #[prop(optional_no_strip)] input_mode: Option<&'static str>,
) -> impl IntoView {
    let id = unique_id();
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <input
                id=id
                type=kind
                dir="auto"
                node_ref=node_ref
                inputmode=input_mode
                prop:value=text.0
                on:input=move |event| text.1.set(event_target_value(&event))
                autocomplete="off"
                autocapitalize="off"
                {..leptos::attr::custom::custom_attribute("autocorrect", "off")}
                spellcheck="false"
                data-1p-ignore=""
                data-bwignore=""
                data-lpignore="true"
                placeholder=placeholder
                autofocus=autofocus
            />
        </div>
    }
}

#[component]
pub fn Checkbox(
    label: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="checkbox">
            <input type="checkbox" prop:checked=checked on:change=move |event| on_change.run((event_target_checked(&event),)) />
            {label}
        </label>
    }
}

/// A button that opens the browser's file chooser. `field` names the input behind it.
#[component]
pub fn FileButton(
    label: String,
    field: String,
    on_choose: Callback<Vec<ChosenFile>>,
    #[prop(optional)] multiple: bool,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    view! {
        <Button label on_click=move || input.get().iter().for_each(|input| input.click()) />
        <input
            node_ref=input
            class="visually-hidden"
            type="file"
            tabindex="-1"
            multiple=multiple
            aria-label=field
            on:change=move |event| on_choose.run(ChosenFile::take(&event_target(&event)))
        />
    }
}

/// Fields with one main button, which Enter also presses.
#[component]
pub fn Form(
    submit: String,
    #[prop(into)] on_submit: Callback<()>,
    /// Buttons to stand beside the main one.
    #[prop(optional, into)]
    beside: ViewFn,
    children: Children,
) -> impl IntoView {
    let submit_form = move |event: ev::SubmitEvent| {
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
