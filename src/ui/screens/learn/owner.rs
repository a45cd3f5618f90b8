//! Who is working, and the ways to another pupil or another activity.

use crate::lists::options::Activity;
use crate::school::work::turns::is_unnamed;
use crate::ui::lazy::{LazyDialog, lazy};
use crate::ui::screens::prelude::*;

use super::saving;
use super::visit::{TurnQuery, Visit};

#[component]
pub fn OwnerBar(visit: Visit) -> impl IntoView {
    let name = move || pupil_label(&visit.app.player_name());
    view! {
        <div class="owner">
            <button type="button" class="button quiet" aria-label=move || t!("turn.working", name = name()) on:click=move |_| visit.ask(TurnQuery::Name)>
                <span translate="no">{name}</span> <Icon path=icons::DOWN />
            </button>
            <Button label=t!("hand-in.next-pupil") look="quiet switch" on_click=move || visit.ask(TurnQuery::SomeoneElse) />
        </div>
    }
}

pub fn pupil_label(name: &str) -> String {
    match is_unnamed(name) {
        true => [name, &t!("turn.no-name")].join(" ").trim().to_owned(),
        false => name.to_owned(),
    }
}

#[component]
pub fn SwitchButton(visit: Visit) -> impl IntoView {
    let other = visit.other_activity(visit.activity())?;
    let label = match other {
        Activity::Hangman => t!("lists.switch-to-hangman"),
        Activity::Translate => t!("lists.switch-to-translate"),
        Activity::Spelling | Activity::Test => t!("lists.switch-to-spelling"),
    };
    Some(
        view! { <Button label look="quiet switch" on_click=move || visit.chosen.set(other.id().into()) /> },
    )
}

#[component]
pub fn SaveButton(visit: Visit) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let on_close = Callback::new(move |()| is_open.set(false));
    let saving = move || lazy!(further, saving::SavedDialog, visit: Visit, on_close: Callback<()>);
    visit.is_from_link.then(|| {
        view! {
            <Button label=t!("lists.save-list") look="quiet" on_click=move || is_open.set(true) />
            {move || is_open.get().then(|| view! { <LazyDialog code=saving() heading=t!("lists.heading") on_close /> })}
        }
    })
}
