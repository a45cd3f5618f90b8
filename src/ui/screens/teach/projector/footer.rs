//! Beneath the projector's board: the scores, the timer and the teacher's controls.

use crate::game::Move;
use crate::play::actions::Event;
use crate::ui::screens::prelude::*;
use crate::ui::state::place;
use crate::ui::state::teams::TeamsState;

use super::typed_word::TypeAWord;
use super::{Scores, team_name};

/// From here on the timer stands out.
const LAST_SECONDS: u32 = 5;

#[component]
pub(super) fn Footer(teams: TeamsState) -> impl IntoView {
    let (game, is_ending, pause) = (teams.game, RwSignal::new(false), place::remembered("pause"));
    let is_paused = Signal::derive(move || !pause.read().is_empty());
    let toggle_pause = move |_| pause.set(if is_paused.get() { "" } else { "on" }.to_owned());
    let is_playing = Memo::new(move |_| game.record().is_some_and(|it| !it.is_finished()));
    // What has just happened that the board does not tell.
    let news = RwSignal::new(String::new());
    Effect::new(move || {
        if game.events.get().iter().any(|event| matches!(event, Event::Played(_))) {
            news.set(String::new());
        }
    });
    let announcement = move || {
        let standing = teams.standing.read();
        let turn = || t!("teams.turn", team = team_name(&standing.plan, standing.board.turn));
        paragraph([news.get(), is_playing.get().then(turn).unwrap_or_default()])
    };
    let undo = move || {
        news.set(match teams.undo() {
            Some(Move::Letter(letter)) => t!("teams.undone", guess = letter),
            Some(Move::Word(word)) => t!("teams.undone", guess = word),
            Some(_) => t!("teams.undone-move"),
            None => String::new(),
        });
    };
    let toggle_full_screen = || page::set_full_screen(!page::is_full_screen());
    view! {
        <footer>
            <Scores standing=teams.standing is_playing />
            <p class="visually-hidden" role="status">{announcement}</p>
            <p class="news" aria-hidden="true">{news}</p>
            <Timer teams is_paused on_time_out=Callback::new(move |()| news.set(t!("teams.time-up"))) />
            <div class="controls">
                <StepButton label=t!("teams.undo") is_possible=Signal::derive(move || teams.can_undo()) on_click=undo />
                <Show when=move || teams.standing.read().plan.seconds.is_some()>
                    <button type="button" class="button pause" on:click=toggle_pause>
                        {move || if is_paused.get() { t!("teams.go-on") } else { t!("teams.pause") }}
                    </button>
                </Show>
                <TypeAWord teams />
                <Button label=t!("teams.end") look="quiet" on_click=move || is_ending.set(true) />
                <Show when=page::can_fill_screen>
                    <Button label=t!("teams.full-screen") look="quiet full-screen" on_click=toggle_full_screen />
                </Show>
            </div>
        </footer>
        <Show when=move || is_ending.get()>
            <Confirm
                heading=t!("teams.end-question")
                warning=t!("teams.end-warning")
                confirm=t!("teams.see-podium")
                on_confirm=move || teams.end()
                on_close=move || is_ending.set(false)
            />
        </Show>
    }
}

#[component]
fn Timer(teams: TeamsState, is_paused: Signal<bool>, on_time_out: Callback<()>) -> impl IntoView {
    let left = teams.run_timer(is_paused, on_time_out);
    let limit = Memo::new(move |_| teams.standing.read().plan.seconds);
    let seconds = move || left.get().or(limit.get()).unwrap_or_default();
    view! {
        <Show when=move || limit.get().is_some()>
            <p class="timer" class:urgent=move || seconds() <= LAST_SECONDS role="timer" aria-label=t!("teams.seconds-left")>
                {move || intl::number(seconds().into())}
            </p>
        </Show>
    }
}
