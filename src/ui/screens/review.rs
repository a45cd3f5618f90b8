//! The coach's look back over a finished round.

use leptos::prelude::*;

use crate::browser::solver;
use crate::browser::storage::Local;
use crate::game::Language;
use crate::records::players::{self, Roster};
use crate::records::record::{Mode, Record};
use crate::records::rounds;
use crate::solver::{Review, Step};
use crate::ui::components::charts::{self, COLUMNS_HEIGHT, Chart, Column};
use crate::ui::components::controls::{Actions, Alert, Button, LinkButton, Note};
use crate::ui::components::page::{Card, Page};
use crate::ui::history;
use crate::ui::route::Route;
use crate::ui::scope::Scope;
use crate::ui::text::{app, coach as text};
use crate::worker::{Answer, Request};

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
    let (scope, id) = (Scope::here(), StoredValue::new(id));
    let state = RwSignal::new(State::Thinking);
    let load = move || {
        state.set(State::Thinking);
        scope.spawn(async move { state.set(review(id.get_value()).await) });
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
        State::Ready(ready) => findings(&ready.0, &ready.1).into_any(),
    };
    view! {
        <Page heading=text::REVIEW_HEADING look="wide">
            <p class="lead" role="status">{lead}</p>
            {body}
            <Actions>
                <LinkButton label=app::PLAY_A_GAME to=Route::Play look="primary" />
            </Actions>
        </Page>
    }
}

fn findings(record: &Record, review: &Review) -> impl IntoView + use<> {
    let is_evil = record.mode == Mode::Evil;
    let figures = [
        (text::YOUR_MISSES, record.round.misses().to_string()),
        (text::PAR, review.par.to_string()),
    ]
    .map(|(label, value)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> });
    let word = record.round.pattern();
    let notes =
        text::notes(review, is_evil).into_iter().map(|text| view! { <Note text /> }).collect_view();
    let chart = narrowing(&review.steps);
    let steps = review.steps.iter().map(|it| step(it, is_evil)).collect_view();
    view! {
        <Card heading=text::THE_WORD>
            <p class="pattern">{word}</p>
            <dl class="figures pair">{figures}</dl>
            {notes}
        </Card>
        <Card heading=text::NARROWING>{chart}</Card>
        <Card heading=text::GUESS_BY_GUESS look="span">
            <ol class="steps">{steps}</ol>
        </Card>
    }
}

fn narrowing(steps: &[Step]) -> impl IntoView + use<> {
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
    view! {
        <Chart
            description=text::NARROWING_CHART
            height=COLUMNS_HEIGHT
            marks=charts::columns(counts.iter().map(column).collect())
            columns=text::NARROWING_COLUMNS
            figures=counts.into_iter().map(|(name, count, _)| (name, text::count(count))).collect()
        />
        <Note text=text::NARROWING_KEY />
    }
}

fn step(step: &Step, is_evil: bool) -> impl IntoView + use<> {
    let details = text::details(step, is_evil).into_iter().map(|text| view! { <Note text /> });
    view! {
        <li data-testid="review-step" data-candidates=step.candidates.to_string() data-best=step.best.to_string()>
            <span class=if step.hit { "badge found" } else { "badge missed" }>{text::short_guess(step)}</span>
            <div>
                <h3>{text::verdict(step)}</h3>
                <p class="pattern" aria-hidden="true">{step.board.clone()}</p>
                {details.collect_view()}
            </div>
        </li>
    }
}
