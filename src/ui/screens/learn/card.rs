//! What a pupil sees on scanning their card.

use crate::links::card::PupilCard;
use crate::records::players::roster::Roster;
use crate::records::work::Work;
use crate::school::work::{card, turns};
use crate::ui::screens::prelude::*;

use super::lookalikes::AreYouAlso;

/// The rest are a link away.
const RECENT_LISTS: usize = 3;

#[component]
pub fn CardScreen(payload: String) -> impl IntoView {
    let (app, pupil) = match PupilCard::decode(&payload) {
        Ok(pupil) => (AppState::get(), pupil),
        Err(error) => {
            return view! { <Notice heading=t!("refusal.link") reason=refusals::link(error) /> }
                .into_any();
        }
    };
    // Back, or a tab that is restored next week, must not take the turn from whoever has it then.
    let scanned = remembered("scanned");
    let is_new_scan = scanned.read().is_empty();
    let lookalikes = RwSignal::new(if is_new_scan {
        app.write_history(|device| card::scan(device, &pupil))
    } else {
        Vec::new()
    });
    scanned.set(pupil.id.clone());
    let pupil = StoredValue::new(pupil);
    let is_theirs = move || {
        app.player_id().and_then(|id| app.load(|storage| Roster::load(storage).card_of(&id)))
            == Some(pupil.get_value().id)
    };
    let take_turn = move || _ = app.write_history(|device| card::scan(device, &pupil.read_value()));
    let lists = app.load(|storage| turns::by_list(storage, intl::compare));
    let open = |works: &Vec<Work>| {
        let work = works.last()?;
        let to = turns::way_back(work)?;
        let open = move || {
            take_turn();
            location::go(&to);
        };
        Some(view! { <Button label=labels::list(&work.list.name) on_click=open /> })
    };
    let recent = lists.iter().take(RECENT_LISTS).map(open).collect_view();
    let not_theirs = move || view! { <Actions><Button label=t!("cards.take-turn") look="primary" on_click=take_turn /></Actions> };
    view! {
        <Page heading=t!("cards.hello", name = pupil.get_value().name) look="spelling">
            <AreYouAlso lookalikes focus_after="main h1" />
            <div class="card welcome">
                <Icon path=icons::PERSON />
                <Show when=is_theirs fallback=not_theirs><p class="lead">{t!("cards.next")}</p></Show>
                <Actions>{recent}</Actions>
            </div>
            <Actions><LinkButton label=t!("tricky.heading") to=Route::Tricky look="quiet switch" /></Actions>
        </Page>
    }
    .into_any()
}
