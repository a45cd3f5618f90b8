//! Playing with other people: the player's rivals, a new duel, and two at one device.

use crate::play::modes::{duel, two_player};
use crate::records::duels::WORDS_TO_WIN;
use crate::records::duels::rivals::{self, Bout, Rival};
use crate::ui::screens::prelude::*;

use super::onward::{Rematch, StartDuel};
use super::wording::{rival_name, state_of};

#[component]
pub fn Friends() -> impl IntoView {
    let (app, removing) = (AppState::get(), RwSignal::new(None));
    let rows = move || {
        let bouts = app.load(Bout::listed);
        let met =
            rivals::rivals(&bouts).into_iter().map(|rival| rival_row(rival, removing).into_any());
        let invited = app
            .load(rivals::unanswered)
            .into_iter()
            .filter(|it| !it.is_own_turn() || app.read(|device| duel::is_turn_begun(device, it)));
        let invited = invited.map(|it| {
            view! { <li><h3>{t!("friends.invitation")}</h3> {bout_row(&it, removing)}</li> }
                .into_any()
        });
        let rows: Vec<_> = met.chain(invited).collect();
        (!rows.is_empty()).then(
            || view! { <Card heading=t!("friends.rivals")><ul class="rivals">{rows}</ul></Card> },
        )
    };
    let question = move || {
        let bout: Bout = removing.get()?;
        let remove = move || {
            app.store(|storage| bout.clone().set_removed(storage, true));
            request_animation_frame(page::arrive);
        };
        Some(
            view! { <Confirm heading=t!("friends.remove-question") warning=t!("friends.remove-warning") confirm=t!("friends.remove") on_confirm=remove on_close=move || removing.set(None) /> },
        )
    };
    let side_by_side = site::offers(Mode::TwoPlayer).then(|| {
        let state = app.load(two_player::is_under_way).then(|| t!("menu.round-to-resume"));
        view! {
            <Card heading=t!("friends.own-word")>
                <p>{t!("friends.own-word-note")}</p>
                {state.map(|text| view! { <Note text /> })}
                <Actions><LinkButton label=labels::mode(Mode::TwoPlayer) to=Route::TwoPlayer /></Actions>
            </Card>
        }
    });
    view! {
        <Page heading=t!("friends.heading")>
            {rows}
            <Card heading=labels::mode(Mode::Duel)>
                <p>{t!("friends.duel-note", count = WORDS_TO_WIN)}</p>
                <Actions><StartDuel look="primary" /></Actions>
            </Card>
            {side_by_side}
            {question}
        </Page>
    }
}

fn rival_row(rival: Rival, removing: RwSignal<Option<Bout>>) -> impl IntoView {
    let [won, lost] = rival.record();
    view! {
        <li data-testid="rival" data-won=won data-lost=lost>
            <h3 dir="auto" translate="no">{labels::player(&rival.name)}</h3>
            <Note text=t!("friends.record", lost = lost, won = won) />
            {rival.current().into_iter().map(|bout| bout_row(bout, removing)).collect_view()}
        </li>
    }
}

fn bout_row(bout: &Bout, removing: RwSignal<Option<Bout>>) -> impl IntoView + use<> {
    let ([mine, theirs], name, is_over) = (bout.score(), rival_name(bout), bout.is_won().is_some());
    let (label, look) =
        if bout.is_own_turn() { (t!("board.play"), "primary") } else { (t!("friends.open"), "") };
    let spoken = t!("friends.action-with", action = &label, name = &name);
    let (to, own) = (Route::Duel(bout.duel.id.clone()), bout.clone());
    let last = match is_over {
        true => view! { <Rematch bout=own look="primary" /> }.into_any(),
        false => {
            let spoken = t!("friends.action-with", action = t!("friends.remove"), name = &name);
            view! { <Button label=t!("friends.remove") spoken look="quiet" on_click=move || removing.set(Some(own.clone())) /> }.into_any()
        }
    };
    view! {
        <div class="bout" data-testid="duel" data-mine=mine data-theirs=theirs>
            <p>{(!is_over).then(|| view! { <b>{t!("friends.score", mine = mine, theirs = theirs)}</b> " " })} {state_of(bout)}</p>
            <Actions><LinkButton label spoken look to /> {last}</Actions>
        </div>
    }
}
