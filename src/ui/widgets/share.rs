//! Passing a finished round on, as a result or as a challenge.

use leptos::prelude::*;
use leptos::task::{spawn_local, spawn_local_scoped_with_cancellation};

use crate::browser::location;
use crate::browser::share::{self, Shared};
use crate::links::route::Route;
use crate::play::modes::challenge;
use crate::play::sharing;
use crate::records::record::Record;
use crate::ui::state::app::AppState;

use super::controls::{Actions, Button, Feedback, FeedbackLine, Note};
use super::dialog::Dialog;
use super::fields::Checkbox;
use super::unique_id::unique_id;

#[component]
pub fn ShareDialog(record: Record, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let app = AppState::get();
    app.write(|device| challenge::note_shared(device, &record));
    let (record, is_signed) = (StoredValue::new(record), RwSignal::new(true));
    let route = Memo::new(move |_| {
        let challenge =
            app.read(|it| challenge::from_round(it, &record.read_value(), is_signed.get()));
        Route::Challenge(challenge.encode())
    });
    let challenge = Memo::new(move |_| location::link_to(&route.read()));
    let result = Memo::new(move |_| {
        app.read(|it| sharing::result(it, &record.read_value(), &route.read(), &location::page()))
    });
    view! {
        <ResultDialog heading=t!("share.heading") result on_close>
            <h3>{t!("share.challenge")}</h3>
            <Note text=t!("share.challenge-note") />
            <Checkbox label=t!("share.sign") checked=is_signed on_change=move |it| is_signed.set(it) />
            <LinkField link=challenge />
        </ResultDialog>
    }
}

#[component]
pub fn ResultDialog(
    heading: String,
    #[prop(into)] result: Signal<String>,
    #[prop(into)] on_close: Callback<()>,
    /// Other ways to share.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let feedback = feedback_about(result);
    let share_result = move || {
        let result = result.get();
        report(feedback, async move { share::share(&result).await });
    };
    // The player has already asked to share, so a second tap would be one too many.
    share_result();
    view! {
        <Dialog heading on_close>
            <textarea class="result" readonly aria-label=t!("share.result") rows="4" prop:value=result />
            <Actions>
                <Button label=t!("share.share-result") look="primary" on_click=share_result />
                <Show when=share::has_sheet>
                    <Button label=t!("share.copy-result") on_click=move || copy(result.get(), feedback) />
                </Show>
            </Actions>
            <FeedbackLine feedback />
            {children.map(|children| children())}
        </Dialog>
    }
}

#[component]
pub fn LinkField(
    #[prop(into)] link: Signal<String>,
    #[prop(default = t!("share.link"))] label: String,
) -> impl IntoView {
    let (id, feedback) = (unique_id(), feedback_about(link));
    view! {
        <div class="with-button">
            <div class="field">
                <label for=id.clone()>{label}</label>
                <input id=id type="text" readonly prop:value=link on:focus:target=|event| event.target().select() />
            </div>
            <Button label=t!("share.copy") on_click=move || copy(link.get(), feedback) />
        </div>
        <FeedbackLine feedback />
    }
}

/// Opens the device's own way to share, if it has one.
#[component]
pub fn SendButton(text: String) -> impl IntoView {
    let send = move || {
        let text = text.clone();
        spawn_local(async move { _ = share::share(&text).await });
    };
    share::has_sheet()
        .then(|| view! { <Button label=t!("share.send") look="primary" on_click=send /> })
}

/// "Copied" holds only for as long as the text is the one that was copied.
fn feedback_about(text: Signal<String>) -> Feedback {
    let feedback = Feedback::new();
    Effect::watch(move || text.get(), move |_, _, _| feedback.clear(), false);
    feedback
}

fn copy(text: String, feedback: Feedback) {
    report(feedback, async move { share::copy(&text).await });
}

fn report(feedback: Feedback, sharing: impl Future<Output = Shared> + 'static) {
    spawn_local_scoped_with_cancellation(async move {
        match sharing.await {
            Shared::BySheet => feedback.clear(),
            Shared::Copied => feedback.confirm(t!("share.copied")),
            Shared::NotAtAll => feedback.confirm(t!("share.select-to-copy")),
        }
    });
}
