//! The coach's look back over a finished round.

use leptos::prelude::*;

use crate::browser::storage::Local;
use crate::browser::{clock, solver};
use crate::game::Language;
use crate::records::players::{self, Roster};
use crate::records::record::{Mode, Record};
use crate::records::rounds;
use crate::solver::{Review, Step};
use crate::ui::components::charts::{self, COLUMNS_HEIGHT, Column, Drawing, Numbers};
use crate::ui::components::controls::{Actions, Alert, Button, LinkButton, Note};
use crate::ui::components::page::{Card, Page};
use crate::ui::history;
use crate::ui::instalments::Instalments;
use crate::ui::live::{attribute, live};
use crate::ui::route::Route;
use crate::ui::scope::Scope;
use crate::ui::text::{app, coach as text};
use crate::worker::{Answer, Request};

const STEPS_PER_INSTALMENT: usize = 4;

enum State {
    Thinking,
    Impossible(String),
    Failed,
    Ready(Box<(Record, Review)>),
}

async fn find_round(id: Option<String>) -> Option<Record> {
    if let Some(id) = id {
        return rounds::finished(&Local, &id);
    }
    let (roster, name) = (Roster::load(&Local), players::current_name(&Local));
    history::load()
        .await
        .rounds
        .into_iter()
        .rfind(|record| roster.belongs_to(&record.player, &name))
}

async fn review(id: Option<String>) -> State {
    let Some(record) = find_round(id).await else {
        return State::Impossible(text::NO_ROUND.to_owned());
    };
    let language = record.round.secret().language();
    if language != Language::English {
        return State::Impossible(text::no_dictionary(language));
    }
    match solver::ask(&Request::Review { round: record.encode() }).await {
        Some(Answer::Review(review)) => State::Ready(Box::new((record, review))),
        _ => State::Failed,
    }
}

#[component]
pub fn ReviewScreen(id: Option<String>) -> impl IntoView {
    let analysis = Instalments::begin().add(move || view! { <Analysis id /> });
    view! { <Page heading=text::REVIEW_HEADING look="wide">{analysis}</Page> }
}

#[component]
fn Analysis(id: Option<String>) -> impl IntoView {
    let (scope, id) = (Scope::here(), StoredValue::new(id));
    let state = RwSignal::new(State::Thinking);
    let load = move || {
        state.set(State::Thinking);
        // Asking and showing the answer are each work enough for one task.
        scope.spawn_later(async move {
            let answer = review(id.get_value()).await;
            clock::breathe().await;
            state.set(answer);
        });
    };
    load();
    let lead = move || match &*state.read() {
        State::Thinking => text::THINKING.to_owned(),
        State::Ready(ready) => text::lead(&ready.0, &ready.1),
        State::Impossible(_) | State::Failed => String::new(),
    };
    let body = move || match &*state.read() {
        State::Thinking => ().into_any(),
        State::Impossible(reason) => view! { <Alert text=reason.clone() /> }.into_any(),
        State::Failed => view! {
            <Alert text=text::COACH_FAILED />
            <Actions><Button label=app::RETRY on_click=load /></Actions>
        }
        .into_any(),
        State::Ready(ready) => {
            let (ready, instalments) = (ready.clone(), Instalments::begin());
            instalments.add(move || findings(&ready.0, &ready.1, instalments))
        }
    };
    view! {
        <p class="lead" role="status">{live(lead)}</p>
        {live(body)}
        <Actions>
            <LinkButton label=app::PLAY_A_GAME to=Route::Play look="primary" />
        </Actions>
    }
}

fn findings(record: &Record, review: &Review, instalments: Instalments) -> impl IntoView + use<> {
    let is_evil = record.mode == Mode::Evil;
    let summary = summary(record, review, instalments);
    let chart = narrowing(&review.steps, instalments);
    let steps = review.steps.chunks(STEPS_PER_INSTALMENT).map(<[Step]>::to_vec).map(|steps| {
        instalments
            .add(move || steps.iter().map(|it| step(it, is_evil, instalments)).collect_view())
    });
    let steps = steps.collect_view();
    let is_busy = attribute(move || (!instalments.is_complete()).then_some("true"));
    view! {
        <Card heading=text::THE_WORD>{summary}</Card>
        <Card heading=text::NARROWING>{chart}</Card>
        <Card heading=text::GUESS_BY_GUESS look="span">
            <ol class="steps" aria-busy=is_busy>{steps}</ol>
        </Card>
    }
}

fn summary(record: &Record, review: &Review, instalments: Instalments) -> [AnyView; 2] {
    let pattern = record.round.pattern();
    let figures = [
        (text::YOUR_MISSES, record.round.misses().to_string()),
        (text::PAR, review.par.to_string()),
    ];
    let notes = text::notes(review, record.mode == Mode::Evil);
    let figure = |(label, value)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> };
    [
        instalments.add(move || view! { <p class="pattern">{pattern}</p> }),
        instalments.add(move || {
            view! {
                <dl class="figures pair">{figures.map(figure)}</dl>
                {notes.into_iter().map(|text| view! { <Note text /> }).collect_view()}
            }
        }),
    ]
}

fn narrowing(steps: &[Step], instalments: Instalments) -> [AnyView; 2] {
    let start = steps.first().map(|first| (text::START.to_owned(), first.candidates, true));
    let after = steps.iter().map(|step| (text::short_guess(step), step.candidates_after, step.hit));
    let counts: Vec<_> = start.into_iter().chain(after).collect();
    let column = |(name, count, hit): &(String, u64, bool)| Column {
        name: name.clone(),
        figure: text::short_count(*count),
        // On a plain scale, everything after the second guess would be too small to see.
        size: (count.saturating_mul(2).saturating_pow(2)).checked_ilog2().unwrap_or(0) as usize,
        is_hollow: !hit,
    };
    let columns = counts.iter().map(column).collect();
    let figures = counts.into_iter().map(|(name, count, _)| (name, text::count(count))).collect();
    [
        instalments.add(move || {
            let marks = charts::columns(columns);
            view! { <Drawing description=text::NARROWING_CHART height=COLUMNS_HEIGHT marks /> }
        }),
        instalments.add(move || {
            view! {
                <Numbers columns=text::NARROWING_COLUMNS figures />
                <Note text=text::NARROWING_KEY />
            }
        }),
    ]
}

fn step(step: &Step, is_evil: bool, instalments: Instalments) -> impl IntoView + use<> {
    let details = text::details(step, is_evil).into_iter().map(|text| view! { <Note text /> });
    // Whoever finds one step by its hook can count on finding them all.
    let hook = attribute(move || instalments.is_complete().then_some("review-step"));
    view! {
        <li data-testid=hook data-candidates=step.candidates.to_string() data-best=step.best.to_string()>
            <span class=if step.hit { "badge found" } else { "badge missed" }>{text::short_guess(step)}</span>
            <div>
                <h3>{text::verdict(step)}</h3>
                <p class="pattern" aria-hidden="true">{step.board.clone()}</p>
                {details.collect_view()}
            </div>
        </li>
    }
}
