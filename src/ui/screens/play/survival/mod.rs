//! Survival: the board with its pool of lives, and the results of a run.

mod results;

use std::rc::Rc;

use leptos::either::Either;

use crate::play::actions::Action;
use crate::play::modes::survival::{self, MOST_LIVES, Stake, Survival};
use crate::records::rounds;
use crate::records::statistics::runs;
use crate::ui::screens::prelude::*;

pub use results::BestRuns;
use results::RunResults;

#[component]
pub fn SurvivalScreen() -> impl IntoView {
    let (app, results_of) = (AppState::get(), remembered("results"));
    let mode = Rc::new(Survival::default());
    let game = GameState::open(mode.clone());
    let mode = StoredValue::new_local(mode);
    let on_risk = move || {
        mode.read_value().stake.set(Stake::Risky);
        page::arrive();
        game.act(Action::NewGame);
    };
    let on_again = move || {
        results_of.set(String::new());
        if is_run_over(game) {
            game.act(Action::NewGame);
        }
    };
    move || match results_of.with(|id| untrack(|| app.load(|storage| rounds::find(storage, id)))) {
        Some(record) => Either::Left(view! { <RunResults record on_again /> }),
        None => Either::Right(view! { <SurvivalBoard game results_of on_risk /> }),
    }
}

fn is_run_over(game: GameState) -> bool {
    game.record().is_some_and(|record| record.is_finished() && !record.is_won())
}

#[component]
fn SurvivalBoard(
    game: GameState,
    /// The id of the round that ended the run whose results are wanted.
    results_of: RwSignal<String>,
    #[prop(into)] on_risk: Callback<()>,
) -> impl IntoView {
    let (app, is_over) = (AppState::get(), move || is_run_over(game));
    let next_label = move || {
        if is_over() {
            t!("board.new-game")
        } else {
            t!("survival.safe", count = Stake::Safe.reward())
        }
    };
    let main_button = Callback::new(move |record: Record| {
        let show = move || results_of.set(record.id.clone());
        let button =
            || view! { <Button label=t!("lists.see-results") look="primary" on_click=show /> };
        let risk = || view! { <Button label=t!("survival.risky", count = Stake::Risky.reward()) look="risky" on_click=on_risk /> };
        if is_over() {
            game.is_kept().then(|| button().into_any())
        } else {
            Some(risk().into_any())
        }
    });
    let postscript = move || {
        let record = game.record()?;
        let line = match (
            is_over(),
            survival::lives(&record).saturating_sub(record.round.misses_left()),
        ) {
            (true, _) => t!("survival.over", count = runs::words_found(&record)),
            (false, 0) => t!("survival.lives-full"),
            (false, count) => t!("survival.lives-back", count = count),
        };
        Some(view! { <p>{line}</p> })
    };
    let has_ended = Memo::new(move |_| is_over());
    let best = move || {
        has_ended.get();
        let best = untrack(|| app.read(survival::best_runs))
            .into_iter()
            .find(|run| run.is_over)?
            .words_found;
        Some(
            view! { <LinkButton label=t!("survival.to-beat", best = best) to=Route::BestRuns look="quiet" /> },
        )
    };
    view! {
        <BoardView
            game
            corner=move || best
            banner=move || view! { <RunStatus game /> }
            postscript
            main_button
            next_label
        />
    }
}

#[component]
fn RunStatus(game: GameState) -> impl IntoView {
    // It holds still while the next word is on its way.
    let run = Memo::new(move |last: Option<&Option<(usize, usize)>>| {
        let now = game.record().map(|it| (survival::lives(&it), runs::words_found(&it)));
        now.or(last.copied().flatten())
    });
    move || {
        let (lives, found) = run.get()?;
        let heart = |index| view! { <Icon path=icons::HEART look=if index < lives { "earned" } else { "" } /> };
        Some(view! {
            <p class="lives" role="img" aria-label=t!("survival.lives", count = lives) data-testid="lives" data-value=lives.to_string()>
                {(0..MOST_LIVES).map(heart).collect_view()}
            </p>
            <p class="words-found" data-testid="words-found" data-value=found.to_string()>
                {t!("survival.found", count = found)}
            </p>
        })
    }
}
