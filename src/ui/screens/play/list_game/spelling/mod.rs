//! A list as spelling practice: a press to begin, the words, and the results.

mod dictation;
mod prompt;
mod results;

use leptos::either::EitherOf3;

use crate::browser::sound;
use crate::records::results::PupilResult;
use crate::school::spelling::Pass;
use crate::ui::lazy::{Lazy, LazyScreen, lazy};
use crate::ui::screens::prelude::*;
use crate::ui::state::spelling::{Prompt, SpellingState};

use super::{SaveButton, SwitchButton, Visit, hand_in};
use dictation::Dictation;

#[component]
pub(super) fn SpellingPractice(visit: Visit) -> impl IntoView {
    let state = SpellingState::open(visit.list.get_value());
    // A phone speaks only after a press.
    let is_started = RwSignal::new(false);
    let is_over = Memo::new(move |_| state.question.read().is_none());
    let result = Memo::new(move |_| state.result().filter(|_| is_over.get()));
    move || {
        let heading = labels::list(&visit.list.read_value().name);
        match (result.get(), is_started.get()) {
            (Some(work), _) => {
                let code = lazy!(nearby, results::Results, visit: Visit, state: SpellingState, work: PupilResult, heading: String);
                EitherOf3::A(view! { <LazyScreen code /> })
            }
            (None, false) => EitherOf3::B(view! { <Welcome visit state is_started heading /> }),
            (None, true) => EitherOf3::C(view! {
                <Page heading look="spelling">
                    <Dictation state />
                    <Actions><SwitchButton visit /></Actions>
                </Page>
            }),
        }
    }
}

#[component]
fn Welcome(
    visit: Visit,
    state: SpellingState,
    is_started: RwSignal<bool>,
    heading: String,
) -> impl IntoView {
    let is_under_way = move || state.question.read().as_ref().is_some_and(|it| it.turn > 0);
    let lead = move || {
        Some(match state.question.read().as_ref()?.pass {
            Pass::First { total, .. } if !is_under_way() => t!("spelling.words", count = total),
            Pass::First { place, total } => t!("spelling.carry-on", place = place, total = total),
            Pass::Again { left } => t!("spelling.to-try-again", count = left),
        })
    };
    let next_pupil = move || lazy!(nearby, hand_in::NextPupilButton, visit: Visit);
    let method = move || match state.prompt.get() {
        Prompt::Waiting | Prompt::Heard if sound::has_silent_switch() => {
            paragraph([t!("spelling.how-heard"), t!("app.silent-switch")])
        }
        Prompt::Waiting | Prompt::Heard => t!("spelling.how-heard"),
        Prompt::Shown | Prompt::Covered => t!("spelling.how-shown"),
    };
    view! {
        <Page heading look="spelling">
            <div class="card welcome" data-testid="spelling">
                <Icon path=icons::PENCIL />
                <p class="lead">{lead}</p>
                <p>{method}</p>
                <Actions>
                    <Button label=t!("spelling.start") look="primary" on_click=move || is_started.set(true) />
                    <Show when=is_under_way><Lazy code=next_pupil() /></Show>
                </Actions>
            </div>
            <Actions><SwitchButton visit /> <SaveButton visit /></Actions>
        </Page>
    }
}
