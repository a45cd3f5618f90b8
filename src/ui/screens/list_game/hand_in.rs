//! Handing a finished list in, and passing the device on.

use leptos::prelude::*;

use crate::browser::{location, page};
use crate::links::route::Route;
use crate::play::hand_in::{self, HandInError};
use crate::records::results::PupilResult;
use crate::ui::state::place;
use crate::ui::text::refusals;
use crate::ui::widgets::controls::{Actions, Button, Feedback, FeedbackLine, Note};
use crate::ui::widgets::dialog::{Confirm, Dialog};
use crate::ui::widgets::fields::{Form, TextField};
use crate::ui::widgets::qr_code::QrCode;
use crate::ui::widgets::reactive::afresh;
use crate::ui::widgets::share::LinkField;

use super::Visit;

#[component]
pub(super) fn HandIn(visit: Visit, work: PupilResult) -> impl IntoView {
    // With the work's time, so that Back cannot put one pupil's name to the next one's work.
    let (signature, stamp) = (place::remembered("handed-in"), format!("{} ", work.time));
    let (work, stamp) = (StoredValue::new(work), StoredValue::new(stamp));
    let pupil =
        Memo::new(move |_| signature.read().strip_prefix(&*stamp.read_value()).map(str::to_owned));
    let (is_open, is_naming) = (RwSignal::new(false), RwSignal::new(false));
    let sign = move |name: String| {
        signature.set(stamp.get_value() + &name);
        is_naming.set(false);
    };
    let step = move || {
        let payload = pupil.get().and_then(|name| hand_in::payload(&work.read_value(), &name).ok());
        match payload.filter(|_| !is_naming.get()) {
            None => {
                let name = pupil.get().unwrap_or_else(|| untrack(|| visit.app.player_name()));
                view! { <NameForm name work on_named=sign /> }.into_any()
            }
            Some(payload) => {
                let pupil = pupil.get().unwrap_or_default();
                view! {
                    <ResultLink payload pupil />
                    <Actions><Button label=t!("hand-in.rename") look="quiet" on_click=move || is_naming.set(true) /></Actions>
                }
                .into_any()
            }
        }
    };
    view! {
        <Button label=t!("hand-in.hand-in") look="primary" on_click=move || is_open.set(true) />
        <NextPupilButton visit is_handed_in=Signal::derive(move || pupil.read().is_some()) />
        <Show when=move || is_open.get()>
            <Dialog heading=t!("hand-in.heading") on_close=move || is_open.set(false)>{afresh(step)}</Dialog>
        </Show>
    }
}

#[component]
fn NameForm(
    name: String,
    work: StoredValue<PupilResult>,
    #[prop(into)] on_named: Callback<(String,)>,
) -> impl IntoView {
    let (typed, feedback) = (RwSignal::new(name), Feedback::new());
    Effect::new(|| page::focus("dialog input"));
    let submit = move || match hand_in::payload(&work.read_value(), &typed.get()) {
        Ok(_) => on_named.run((typed.get(),)),
        Err(HandInError::Name(error)) => feedback.refuse(refusals::name(error)),
        Err(HandInError::TooLong) => feedback.refuse(t!("hand-in.too-long")),
    };
    view! {
        <Form submit=t!("hand-in.make") on_submit=submit>
            <TextField label=t!("menu.your-name") text=typed autofocus=true />
            <Note text=t!("hand-in.name-note") />
            <FeedbackLine feedback />
        </Form>
    }
}

#[component]
fn ResultLink(payload: String, pupil: String) -> impl IntoView {
    let link = location::link_to(&Route::Result(payload));
    let code = QrCode::of(&link).map(|code| code.view(t!("hand-in.qr-code")));
    let advice = match code {
        Some(_) => t!("hand-in.show-or-send", name = pupil),
        None => t!("hand-in.send", name = pupil),
    };
    Effect::new(|| page::focus("dialog .next-step"));
    view! {
        <p class="next-step" tabindex="-1">{advice}</p>
        {code}
        <LinkField label=t!("hand-in.link") link />
    }
}

#[component]
pub(super) fn NextPupilButton(
    visit: Visit,
    #[prop(into)] is_handed_in: Signal<bool>,
) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let press = move || if is_handed_in.get() { visit.next_pupil() } else { is_asking.set(true) };
    view! {
        <Button label=t!("hand-in.next-pupil") on_click=press />
        <Show when=move || is_asking.get()>
            <Confirm
                heading=t!("hand-in.not-yet")
                warning=t!("hand-in.not-yet-warning")
                confirm=t!("hand-in.start-afresh")
                on_confirm=move || visit.next_pupil()
                on_close=move || is_asking.set(false)
            />
        </Show>
    }
}
