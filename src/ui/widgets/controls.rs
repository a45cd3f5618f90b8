//! Buttons, links and messages.

use leptos::prelude::*;

use crate::browser::page;
use crate::links::route::Route;
use crate::ui::state::app::AppState;

use super::icons::{self, Icon};
use super::unique_id::unique_id;

#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(into)] on_click: Callback<()>,
    /// `primary`, `quiet`, `tool` or `danger`.
    #[prop(optional)]
    look: &'static str,
    /// What a screen reader says, where the label alone would not tell two buttons apart.
    #[prop(optional, into)]
    spoken: Option<String>,
    /// The name of its copy on the still board.
    #[prop(optional)]
    press: Option<&'static str>,
) -> impl IntoView {
    view! {
        <button type="button" class=format!("button {look}") data-press=press aria-label=spoken on:click=move |_| on_click.run(())>
            {label}
        </button>
    }
}

#[component]
pub fn LinkButton(
    #[prop(into)] label: String,
    to: Route,
    #[prop(optional)] look: &'static str,
    #[prop(optional, into)] spoken: Option<String>,
) -> impl IntoView {
    view! { <a class=format!("button {look}") href=to.fragment() aria-label=spoken>{label}</a> }
}

/// A link with no words on it. `label` is for a screen reader.
#[component]
pub fn IconLink(path: &'static str, label: String, to: Route) -> impl IntoView {
    view! { <a class="button quiet" href=to.fragment() aria-label=label><Icon path /></a> }
}

/// A globe, which those who cannot read the interface can still find.
#[component]
pub fn LanguagesLink() -> impl IntoView {
    view! { <IconLink path=icons::GLOBE label=t!("languages.heading") to=Route::Languages /> }
}

/// Turns a page. It is never `disabled`, which would drop focus on reaching the last one.
#[component]
pub fn StepButton(
    label: String,
    is_possible: Signal<bool>,
    #[prop(into)] on_click: Callback<()>,
) -> impl IntoView {
    let step = move |_| {
        if is_possible.get() {
            on_click.run(());
        }
    };
    view! {
        <button type="button" class="button" aria-disabled=move || (!is_possible.get()).then_some("true") on:click=step>
            {label}
        </button>
    }
}

#[component]
pub fn Actions(children: Children) -> impl IntoView {
    view! { <div class="actions">{children()}</div> }
}

#[component]
pub fn Alert(#[prop(into)] text: String) -> impl IntoView {
    view! { <p class="alert" role="alert">{text}</p> }
}

#[component]
pub fn Note(#[prop(into)] text: String) -> impl IntoView {
    view! { <p class="note">{text}</p> }
}

/// What came of the last thing that the player asked for.
#[derive(Clone, Copy)]
pub struct Feedback(RwSignal<Option<Result<String, String>>>);

impl Feedback {
    pub fn new() -> Self {
        Self(RwSignal::new(None))
    }

    pub fn confirm(self, text: impl Into<String>) {
        self.0.set(Some(Ok(text.into())));
    }

    /// For something that was put in storage, which may be only this page's memory.
    pub fn confirm_kept(self, app: AppState, text: impl Into<String>) {
        match app.is_storage_blocked() {
            true => self.refuse(t!("app.not-kept")),
            false => self.confirm(text),
        }
    }

    pub fn refuse(self, reason: impl Into<String>) {
        self.0.set(Some(Err(reason.into())));
    }

    pub fn clear(self) {
        self.0.set(None);
    }
}

#[component]
pub fn FeedbackLine(feedback: Feedback) -> impl IntoView {
    let confirmation = move || feedback.0.get().and_then(Result::ok);
    let refusal =
        move || feedback.0.get().and_then(Result::err).map(|text| view! { <Alert text /> });
    let id = unique_id();
    let line = format!("#{id}:not(:empty), #{id} + .alert");
    Effect::new(move || {
        if feedback.0.read().is_some() {
            let line = line.clone();
            request_animation_frame(move || page::reveal(&line));
        }
    });
    view! { <p id=id class="confirmation" role="status">{confirmation}</p> {refusal} }
}
