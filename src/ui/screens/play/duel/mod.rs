//! A duel: its link or its address leads to how it stands, and from there to the player's turn.

pub mod friends;
mod onward;
mod standing;
mod stranger;
mod turn;
mod wording;

use crate::links::duel::DuelLink;
use crate::play::modes::duel::delivery::{self, Delivery, Opened};
use crate::play::modes::duel::{is_turn_begun, just_ended};
use crate::records::duels::rivals::Bout;
use crate::ui::screens::prelude::*;

use standing::Standing;
use stranger::Stranger;
use turn::OwnTurn;

#[component]
pub fn DuelLinkScreen(payload: String) -> impl IntoView {
    match DuelLink::decode(&payload) {
        Ok(link) => view! { <ReceivedLink link /> }.into_any(),
        Err(error) => {
            view! { <Notice heading=t!("refusal.link") reason=refusals::link(error) /> }.into_any()
        }
    }
}

/// The address stays the link's, so that it can be taken from a chat app's browser to another.
#[component]
fn ReceivedLink(link: DuelLink) -> impl IntoView {
    let (app, filed) = (AppState::get(), remembered("duel"));
    // A reload is no second delivery.
    let opened = match app.write(|device| delivery::open(device, &link)) {
        Opened::ByPlayer(id, Delivery::Repeated | Delivery::Late) if id == filed.get() => {
            Opened::ByPlayer(id, Delivery::News)
        }
        other => other,
    };
    let (opened, has_seen_replay) = (RwSignal::new(opened), StoredValue::new(false));
    let on_opened = Callback::new(move |now| {
        has_seen_replay.set_value(true);
        opened.set(now);
    });
    move || match opened.get() {
        Opened::ByPlayer(id, delivery) => {
            filed.set(id.clone());
            let (link, same_id) = (link.clone(), id.clone());
            let on_prefer = Callback::new(move |()| {
                app.write(|device| delivery::go_on_from(device, &link));
                opened.set(Opened::ByPlayer(same_id.clone(), Delivery::News));
            });
            view! { <DuelScreen id delivery has_seen_replay=has_seen_replay.get_value() on_prefer /> }.into_any()
        }
        Opened::ByStranger => view! { <Stranger link=link.clone() on_opened /> }.into_any(),
    }
}

#[component]
pub fn DuelScreen(
    id: String,
    #[prop(default = Delivery::News)] delivery: Delivery,
    #[prop(optional)] has_seen_replay: bool,
    /// Goes on from the link that was opened, in place of the one that counted.
    #[prop(optional)]
    on_prefer: Option<Callback<()>>,
) -> impl IntoView {
    let app = AppState::get();
    let stored = Memo::new(move |_| app.load(|storage| Bout::load(storage, &id)));
    let has_nothing_to_show = |bout: &Bout| {
        // Whoever presses Rematch has just seen how the last duel ended.
        let is_rematch_news =
            bout.duel.open.is_some() && app.read(|it| just_ended(it, &bout.duel)).is_some();
        let is_seen = has_seen_replay || (bout.duel.last.is_none() && !is_rematch_news);
        bout.is_own_turn() && (is_seen || app.read(|device| is_turn_begun(device, bout)))
    };
    let is_expected = matches!(delivery, Delivery::News | Delivery::Repeated);
    let is_playing =
        RwSignal::new(is_expected && stored.read().as_ref().is_some_and(has_nothing_to_show));
    let (delivery, is_here) =
        (RwSignal::new(delivery), Memo::new(move |_| stored.read().is_some()));
    // It holds still for the moment between the duel's going and its screen's.
    let bout =
        Memo::new(move |last: Option<&Bout>| stored.get().or(last.cloned()).unwrap_or_default());
    let play = move || {
        app.forget_ending();
        delivery.set(Delivery::News);
        is_playing.set(true);
    };
    move || match (is_here.get(), is_playing.get()) {
        (true, true) => view! { <OwnTurn bout on_over=move || is_playing.set(false) /> }.into_any(),
        (true, false) => {
            view! { <Standing bout delivery=delivery.get_untracked() on_play=play on_prefer /> }
                .into_any()
        }
        (false, _) => view! {
            <Notice heading=labels::mode(Mode::Duel) reason=t!("duel.missing")>
                <LinkButton label=t!("friends.heading") to=Route::Rivals />
            </Notice>
        }
        .into_any(),
    }
}
