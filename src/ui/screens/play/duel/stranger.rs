//! A duel's link on a device that does not know its player, or in a third person's hands.

use crate::links::duel::DuelLink;
use crate::play::modes::duel::delivery::{self, Opened};
use crate::play::players;
use crate::records::players::names;
use crate::ui::screens::prelude::*;

use super::onward::StartDuel;
use super::standing::{last_word, scoreboard};

#[component]
pub fn Stranger(link: DuelLink, on_opened: Callback<Opened>) -> impl IntoView {
    let (app, duel) = (AppState::get(), link.duel.clone());
    let side = duel.receiver();
    let both = [side, 1 - side].map(|it| labels::player(&duel.seats[it].name));
    let [name, other] = both.clone();
    let here = app.read(|device| delivery::receiver_here(device, &duel));
    let may_be_them = app.player_name().is_empty() || names::is_same(&app.player_name(), &name);
    let label = match &here {
        Some(player) => t!("duel.switch-to", name = labels::player(player)),
        None if may_be_them && duel.winner().is_none() => t!("duel.my-turn"),
        None => t!("duel.i-am", name = &name),
    };
    let has_own_duel =
        here.is_none() && app.read(|device| delivery::has_own_duel_beside(device, &duel));
    let (own_look, other_look) =
        if may_be_them || here.is_some() { ("primary", "") } else { ("", "primary") };
    let (question, warning) =
        (t!("duel.are-you", name = &name), t!("duel.only-if", name = &name, other = &other));
    let go_on = move || {
        on_opened.run(app.write_history(|device| {
            here.iter().for_each(|player| players::switch_to(device, player));
            delivery::claim(device, &link, &t!("app.guest"))
        }))
    };
    let result = duel.winner().map(|winner| t!("duel.won-by", name = &duel.seats[winner].name));
    let onward = match has_own_duel {
        true => view! {
            <p>{t!("duel.yours-is-another")}</p>
            <Actions><LinkButton label=t!("friends.rivals") to=Route::Rivals look="primary" /></Actions>
        }.into_any(),
        false => view! {
            <Card heading=question>
                <p>{warning}</p>
                <Actions><Button label look=own_look on_click=go_on /> <StartDuel look=other_look /></Actions>
            </Card>
        }.into_any(),
    };
    view! {
        <Page heading=labels::mode(Mode::Duel) look="duel">
            <p class="reminder" role="status">{t!("duel.link-for", name = &name, other = &other)}</p>
            {scoreboard(&duel, side, both.clone())}
            {result.map(|text| view! { <p class="lead">{text}</p> })}
            {last_word(&duel, side, both)}
            {onward}
        </Page>
    }
}
