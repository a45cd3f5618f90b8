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
    let best_rows =
        bests.iter().take(BESTS_SHOWN).map(|run| best_row(run, is_this(run))).collect_view();
    let bests_card = (!bests.is_empty()).then(|| {
        view! { <Card heading=t!("survival.bests")><ol class="rows bests">{best_rows}</ol></Card> }
    });
    view! {
        <Finale
            heading=labels::mode(Mode::Survival)
            figure=found
            lead=paragraph([t!("survival.result", count = found), comparison])
            is_triumph=is_best
            actions
        >
            {bests_card}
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

fn best_row(run: &Run, is_this_run: bool) -> impl IntoView + use<> {
    let when =
        if is_this_run { t!("survival.this-run") } else { intl::date(run.day, DateStyle::Short) };
    view! {
        <li aria-current=is_this_run.then_some("true")>
            <b>{t!("survival.found", count = run.words_found)}</b> " " <span class="note">{when}</span>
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
