//! A list as spelling practice: a press to begin, the words, and the results.

mod dictation;
mod prompt;

use leptos::prelude::*;

use crate::browser::sound;
use crate::play::spelling::Pass;
use crate::records::results::{Answer, PupilResult};
use crate::ui::state::spelling::{Prompt, SpellingState};
use crate::ui::text::{labels, paragraph};
use crate::ui::widgets::controls::{Actions, Button};
use crate::ui::widgets::finale::Finale;
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::widgets::page::{Card, Page};
use crate::ui::widgets::reactive::afresh;

use super::hand_in::{AgainButton, HandIn, NextPupilButton};
use super::{SaveButton, SwitchButton, Visit};
use dictation::Dictation;

#[component]
pub(super) fn SpellingPractice(visit: Visit) -> impl IntoView {
    let state = SpellingState::open(visit.list.get_value());
    // A phone speaks only after a press.
    let is_started = RwSignal::new(false);
    let is_over = Memo::new(move |_| state.question.read().is_none());
    let result = Memo::new(move |_| state.result().filter(|_| is_over.get()));
    afresh(move || {
        let heading = labels::list(&visit.list.read_value().name);
        match (result.get(), is_started.get()) {
            (Some(work), _) => view! { <Results visit state work heading /> }.into_any(),
            (None, false) => view! { <Welcome visit state is_started heading /> }.into_any(),
            (None, true) => view! {
                <Page heading look="spelling">
                    <Dictation state />
                    <Actions><SwitchButton visit /></Actions>
                </Page>
            }
            .into_any(),
        }
    })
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
    let method = move || match state.prompt.get() {
        Prompt::Waiting | Prompt::Heard if sound::has_silent_switch() => {
            paragraph([t!("spelling.how-heard"), t!("app.silent-switch")])
        }
        Prompt::Waiting | Prompt::Heard => t!("spelling.how-heard"),
        Prompt::Shown | Prompt::Covered => t!("spelling.how-shown"),
    };
    view! {
        <Page heading look="spelling">
            <div class="card welcome">
                <Icon path=icons::PENCIL />
                <p class="lead">{lead}</p>
                <p>{method}</p>
                <Actions>
                    <Button label=t!("spelling.start") look="primary" on_click=move || is_started.set(true) />
                    <Show when=is_under_way><NextPupilButton visit /></Show>
                </Actions>
            </div>
            <Actions><SwitchButton visit /> <SaveButton visit /></Actions>
        </Page>
    }
}

#[component]
fn Results(
    visit: Visit,
    state: SpellingState,
    work: PupilResult,
    heading: String,
) -> impl IntoView {
    let (right, count, language) = (work.right(), work.answers.len(), work.language.clone());
    let is_triumph = right == count;
    let cheer = if is_triumph { t!("spelling.all-right") } else { String::new() };
    let lead = paragraph([t!("spelling.result", count = count, right = right), cheer]);
    let mistake = |Answer { word, typed, .. }: &Answer| {
        view! {
            <dt lang=language.clone() translate="no">{word.clone()}</dt>
            <dd translate="no">{t!("spelling.you-typed", typed = typed)}</dd>
        }
    };
    let mistakes = work.answers.iter().filter(|it| !it.is_right).map(mistake).collect_view();
    let actions = move || {
        view! {
            <HandIn visit work=work.clone() />
            <AgainButton visit label=t!("spelling.again") on_restart=move || state.start_again() />
        }
    };
    view! {
        <Finale heading figure=right lead is_triumph actions>
            {(!is_triumph).then(|| view! { <Card heading=t!("spelling.to-learn")><dl class="definitions">{mistakes}</dl></Card> })}
            <Actions><SwitchButton visit /></Actions>
        </Finale>
    }
}
