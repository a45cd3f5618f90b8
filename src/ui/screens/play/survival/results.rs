//! A run that is over, beside the player's best.

use crate::play::modes::survival;
use crate::play::sharing;
use crate::records::record::details::Detail;
use crate::records::statistics::runs::{self, Run};
use crate::records::statistics::stars::stars;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::finale::Finale;
use crate::ui::widgets::share::ResultDialog;
use crate::ui::widgets::stars::Stars;

const BESTS_SHOWN: usize = 5;

/// The player's best runs, each of which opens to show its words.
#[component]
pub fn BestRuns() -> impl IntoView {
    let app = AppState::get();
    let rows = move || {
        let bests = app.read(survival::best_runs);
        let lead = bests.is_empty().then(|| view! { <p class="lead">{t!("survival.no-runs")}</p> });
        view! { {lead} {bests_card(&bests, None)} }
    };
    view! {
        <Page heading=labels::mode(Mode::Survival)>
            {rows}
            <Actions><LinkButton label=t!("board.play") to=Route::Survival look="primary" /></Actions>
        </Page>
    }
}

#[component]
pub fn RunResults(
    /// The round that ended the run.
    record: Record,
    #[prop(into)] on_again: Callback<()>,
) -> impl IntoView {
    let (app, is_sharing) = (AppState::get(), RwSignal::new(false));
    let (rounds, bests, found) = (
        app.read(|device| survival::rounds_of_run(device, &record)),
        app.read(survival::best_runs),
        runs::words_found(&record),
    );
    let is_this = |run: &Run| Some(&*run.id) == record.details.get(Detail::Match);
    let is_best = bests.first().is_some_and(is_this);
    let comparison = match bests.first() {
        Some(_) if is_best => t!("survival.new-best"),
        Some(best) => t!("survival.best", best = best.words_found),
        None => String::new(),
    };
    let result = sharing::run(&rounds, &location::link_to(&Route::Survival));
    let actions = move || {
        view! {
            <Button label=t!("survival.again") look="primary" on_click=on_again />
            <Button label=t!("board.share") on_click=move || is_sharing.set(true) />
        }
    };
    view! {
        <Finale
            heading=labels::mode(Mode::Survival)
            figure=found
            lead=paragraph([t!("survival.result", count = found), comparison])
            is_triumph=is_best
            actions
        >
            {bests_card(&bests, record.details.get(Detail::Match))}
            <Card heading=t!("survival.words")>
                <ol class="rows" data-testid="words-found" data-value=found.to_string()>
                    {rounds.iter().map(word_row).collect_view()}
                </ol>
            </Card>
            <Show when=move || is_sharing.get()>
                <ResultDialog heading=t!("survival.share") result=result.clone() on_close=move || is_sharing.set(false) />
            </Show>
        </Finale>
    }
}

fn bests_card(bests: &[Run], this_run: Option<&str>) -> Option<impl IntoView + use<>> {
    let rows: Vec<_> = bests
        .iter()
        .take(BESTS_SHOWN)
        .map(|run| best_row(run, this_run == Some(&run.id)))
        .collect();
    (!rows.is_empty()).then(
        || view! { <Card heading=t!("survival.bests")><ol class="rows bests">{rows}</ol></Card> },
    )
}

fn best_row(run: &Run, is_this_run: bool) -> impl IntoView + use<> {
    let when =
        if is_this_run { t!("survival.this-run") } else { intl::date(run.day, DateStyle::Short) };
    let words = AppState::get().read(|device| survival::words_of(device, run));
    view! {
        <li aria-current=is_this_run.then_some("true")>
            <details>
                <summary><b>{t!("survival.found", count = run.words_found)}</b> " " <span class="note">{when}</span></summary>
                <ol class="rows">{words.iter().map(word_row).collect_view()}</ol>
            </details>
        </li>
    }
}

fn word_row(record: &Record) -> impl IntoView + use<> {
    let secret = record.round.secret();
    view! {
        <li>
            <b lang=secret.language().code() translate="no">{secret.text().to_owned()}</b>
            <Stars count=stars(&record.round).unwrap_or(0) />
        </li>
    }
}
