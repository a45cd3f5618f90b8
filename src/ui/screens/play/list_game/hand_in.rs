//! Handing a finished list in, and passing the device on.

use leptos::either::Either;

use crate::lists::options::Activity;
use crate::records::results::PupilResult;
use crate::school::hand_in::{self, HandInError};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::qr_code::QrCode;
use crate::ui::widgets::share::LinkField;

use super::Visit;

#[component]
pub(super) fn HandIn(visit: Visit, work: PupilResult) -> impl IntoView {
    let work = StoredValue::new(work);
    let pupil = Memo::new(move |_| {
        visit
            .app
            .read(|device| hand_in::signed_by(device, &visit.list.read_value(), &work.read_value()))
    });
    let (is_open, is_naming) = (RwSignal::new(false), RwSignal::new(false));
    let step = move || {
        let payload = pupil.get().and_then(|name| hand_in::payload(&work.read_value(), &name).ok());
        match payload.filter(|_| !is_naming.get()) {
            None => {
                let name = pupil.get().unwrap_or_else(|| untrack(|| visit.app.player_name()));
                Either::Left(
                    view! { <NameForm visit name work on_named=move || is_naming.set(false) /> },
                )
            }
            Some(payload) => {
                let pupil = pupil.get().unwrap_or_default();
                Either::Right(view! {
                    <ResultLink payload pupil />
                    <Actions><Button label=t!("hand-in.rename") look="quiet" on_click=move || is_naming.set(true) /></Actions>
                })
            }
        }
    };
    view! {
        <Button label=t!("hand-in.hand-in") look="primary" on_click=move || is_open.set(true) />
        <NextPupilButton visit />
        <Show when=move || is_open.get()>
            <Dialog heading=t!("hand-in.heading") on_close=move || is_open.set(false)>{step}</Dialog>
        </Show>
    }
}

#[component]
fn NameForm(
    visit: Visit,
    name: String,
    work: StoredValue<PupilResult>,
    #[prop(into)] on_named: Callback<()>,
) -> impl IntoView {
    let (typed, feedback) = (RwSignal::new(name), Feedback::new());
    Effect::new(|| page::focus("dialog input"));
    let submit = move || match visit.app.write(|device| {
        hand_in::sign(device, &visit.list.read_value(), &work.read_value(), &typed.get())
    }) {
        Ok(()) => on_named.run(()),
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
    Effect::new(|| page::focus("dialog .start-here"));
    view! {
        <p class="start-here" tabindex="-1">{advice}</p>
        {code}
        <LinkField label=t!("hand-in.link") link />
    }
}

#[component]
pub(super) fn NextPupilButton(visit: Visit, #[prop(optional)] look: &'static str) -> impl IntoView {
    let (label, at_stake) = (t!("hand-in.next-pupil"), Activity::ALL.to_vec());
    let next_pupil = move || {
        visit.app.write_history(|device| hand_in::next_pupil(device, &visit.list.read_value()));
        visit.chosen.set(String::new());
        visit.pupil_changed.notify();
    };
    view! { <RestartButton visit label look at_stake on_restart=next_pupil /> }
}

/// The same pupil's next go. Only a list from a link has a teacher who may be waiting for the last.
#[component]
pub(super) fn AgainButton(
    visit: Visit,
    label: String,
    #[prop(into)] on_restart: Callback<()>,
) -> impl IntoView {
    let at_stake = Vec::from_iter(visit.is_from_link.then(|| visit.activity()));
    view! { <RestartButton visit label look="" at_stake on_restart /> }
}

/// It asks first if any of the activities `at_stake` has work that is not handed in.
#[component]
fn RestartButton(
    visit: Visit,
    label: String,
    look: &'static str,
    at_stake: Vec<Activity>,
    #[prop(into)] on_restart: Callback<()>,
) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let has_work = move |&it: &Activity| {
        visit.app.read(|device| hand_in::is_at_stake(device, &visit.list.read_value(), it))
    };
    let press = move || {
        if at_stake.iter().any(has_work) { is_asking.set(true) } else { on_restart.run(()) }
    };
    view! {
        <Button label look on_click=press />
        <Show when=move || is_asking.get()>
            <Confirm
                heading=t!("hand-in.not-yet")
                warning=t!("hand-in.not-yet-warning")
                confirm=t!("hand-in.start-afresh")
                on_confirm=on_restart
                on_close=move || is_asking.set(false)
            />
        </Show>
    }
}
