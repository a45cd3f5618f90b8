//! The current player's tricky words, and practising them.

use std::rc::Rc;

use crate::browser::clock;
use crate::school::work::exercise::Exercise;
use crate::school::work::portfolio::Portfolio;
use crate::school::work::revision::Revision;
use crate::school::work::tricky::{DAYS_TO_LEARN, TrickyWord};
use crate::ui::lazy::{LazyScreen, lazy};
use crate::ui::screens::prelude::*;
use crate::ui::state::spelling::StoredExercise;

use super::dictation;
use super::owner::pupil_label;

#[component]
pub fn TrickyWords() -> impl IntoView {
    let (app, revision, report) =
        (AppState::get(), RwSignal::new(None::<Revision>), RwSignal::new(None));
    let end = move || {
        let score = revision
            .get()
            .map(|it| app.read(|device| it.score(device)))
            .filter(|(_, tried)| *tried > 0);
        report.set(score.map(|(right, count)| t!("spelling.result", count = count, right = right)));
        revision.set(None);
    };
    // Its words must not pass to whoever another tab has made the player.
    Effect::watch(move || app.player_id(), move |_, _, _| revision.set(None), false);
    move || {
        match revision.get() {
        Some(words) => view! { <RevisionPage words note=pupil_label(&untrack(|| app.player_name())) on_end=end /> }.into_any(),
        None => view! {
            <Page heading=t!("tricky.heading")>
                <div class="byline">
                    <p class="lead" translate="no">{move || pupil_label(&app.player_name())}</p>
                    <Actions><LinkButton label=t!("stats.switch-player") to=Route::Players /></Actions>
                </div>
                <p class="confirmation" role="status">{report}</p>
                {move || overview(&app.load(Portfolio::load), revision)}
            </Page>
        }
        .into_any(),
    }
    }
}

fn overview(portfolio: &Portfolio, revision: RwSignal<Option<Revision>>) -> impl IntoView + use<> {
    let (tricky, today) = (portfolio.tricky_words(), clock::today());
    let (due, count) = (tricky.due(today), tricky.to_learn.len());
    let button = |label: String, look, words: &[TrickyWord]| {
        let words = Revision::of(words)?;
        Some(view! { <Button label look on_click=move || revision.set(Some(words.clone())) /> })
    };
    let practise_due = button(t!("tricky.practise", count = due.len()), "primary", due);
    let practise_all = button(
        t!("tricky.practise-all"),
        if due.is_empty() { "primary" } else { "" },
        &tricky.to_learn,
    )
    .filter(|_| due.len() < count);
    let row = |word: &TrickyWord| {
        let task = word.task()?;
        let when = match word.due <= today {
            true => t!("tricky.due"),
            false => t!("tricky.due-on", date = intl::date(word.due, DateStyle::Short)),
        };
        let tick = |day| view! { <Icon path=icons::STAR look=if day < word.days_right { "earned" } else { "" } /> };
        Some(view! {
            <li data-testid="tricky-word" data-word=word.word().to_owned()>
                <p><b lang=task.cue_language.code() translate="no">{task.is_translation.then_some(task.cue)}</b>
                   <b lang=task.marker.language.code() translate="no">{(!task.is_translation).then_some(task.answer)}</b> " " <span class="note">{when}</span></p>
                <span class="stars" role="img" aria-label=t!("tricky.days-right", goal = DAYS_TO_LEARN, right = word.days_right)>{(0..DAYS_TO_LEARN).map(tick).collect_view()}</span>
            </li>
        })
    };
    let heading = if count == 0 { t!("tricky.none") } else { t!("tricky.to-learn", count = count) };
    let learnt =
        (!tricky.learnt.is_empty()).then(|| t!("tricky.learnt", count = tricky.learnt.len()));
    let (about, rows) = (
        paragraph([t!("tricky.about"), learnt.unwrap_or_default()]),
        tricky.to_learn.iter().map(row).collect_view(),
    );
    view! {
        <Card heading>
            <Note text=about />
            <Actions>{practise_due} {practise_all}</Actions>
            <ul class="rows tricky">{rows}</ul>
        </Card>
    }
}

#[component]
pub fn RevisionPage(
    words: Revision,
    note: String,
    #[prop(into)] on_end: Callback<()>,
) -> impl IntoView {
    let exercise: StoredExercise = StoredValue::new_local(Rc::new(words) as Rc<dyn Exercise>);
    let code = lazy!(spelling, dictation::Practice, exercise: StoredExercise, note: String, on_end: Callback<()>);
    view! { <LazyScreen code /> }
}
