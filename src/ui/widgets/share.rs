//! Passing a finished round on, as a result or as a challenge.

use leptos::prelude::*;

use crate::browser::share::{self, Shared};
use crate::browser::storage::Local;
use crate::calendar::Day;
use crate::records::link::Challenge;
use crate::records::players;
use crate::records::record::{Mode, Record};
use crate::ui::route::Route;
use crate::ui::scope::Scope;
use crate::ui::text::share as text;
use crate::words::list::Entry;

use super::controls::{Actions, Button, Feedback, FeedbackLine, Note};
use super::dialog::Dialog;
use super::fields::{Checkbox, unique_id};

pub fn dialog(record: Record, on_close: Callback<()>) -> AnyView {
    view! { <ShareDialog record on_close /> }.into_any()
}

#[component]
fn ShareDialog(record: Record, on_close: Callback<()>) -> impl IntoView {
    let scope = Scope::here();
    let record = StoredValue::new(record);
    let is_signed = RwSignal::new(false);
    let challenge = move || challenge_link(&record.read_value(), is_signed.get());
    let result = move || {
        let record = record.read_value();
        let daily = Day::parse(&record.source).filter(|_| record.mode == Mode::Daily);
        let link = daily.map_or_else(challenge, |day| Route::Daily(Some(day)).link());
        text::result(&record, daily, &link)
    };
    let feedback = Feedback::new();
    let share_result = move || {
        let result = result();
        scope.spawn(async move { report(feedback, share::share(&result).await) });
    };
    // The player has already asked to share, so a second tap would be one too many.
    share_result();
    view! {
        <Dialog heading=text::HEADING on_close>
            <textarea class="result" readonly aria-label=text::RESULT rows="4" prop:value=result />
            <Actions>
                <Button label=text::SHARE_RESULT look="primary" on_click=share_result />
            </Actions>
            <FeedbackLine feedback />
            <h3>{text::CHALLENGE}</h3>
            <Note text=text::CHALLENGE_NOTE />
            <Checkbox label=text::SIGN_WITH_SCORE checked=is_signed />
            <LinkField link=Signal::derive(challenge) />
        </Dialog>
    }
}

fn challenge_link(record: &Record, is_signed: bool) -> String {
    let challenge = Challenge {
        entry: Entry { secret: record.round.secret().clone(), clue: record.clue.clone() },
        rules: record.round.rules(),
        sender: if is_signed { players::name_of(&Local, &record.player) } else { String::new() },
        score_to_beat: is_signed.then(|| record.round.score()),
    };
    Route::Challenge(challenge.encode()).link()
}

fn report(feedback: Feedback, shared: Shared) {
    match shared {
        Shared::BySheet => feedback.clear(),
        Shared::Copied => feedback.confirm(text::COPIED),
        Shared::NotAtAll => feedback.confirm(text::SELECT_TO_COPY),
    }
}

#[component]
pub fn LinkField(#[prop(into)] link: Signal<String>) -> impl IntoView {
    let (id, scope, feedback) = (unique_id(), Scope::here(), Feedback::new());
    let copy = move || {
        let link = link.get_untracked();
        scope.spawn(async move { report(feedback, share::copy(&link).await) });
    };
    view! {
        <div class="with-button">
            <div class="field">
                <label for=id.clone()>{text::LINK}</label>
                <input id=id type="text" readonly prop:value=link on:focus:target=|event| event.target().select() />
            </div>
            <Button label=text::COPY on_click=copy />
        </div>
        <FeedbackLine feedback />
    }
}
