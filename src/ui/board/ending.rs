//! The end of a round. It lies over the keyboard, so that nothing else moves.

use leptos::prelude::*;

use crate::browser::page;
use crate::browser::storage::Local;
use crate::records::players;
use crate::records::record::Record;
use crate::ui::live::when_due;
use crate::ui::route::Route;
use crate::ui::scope::hand_over;
use crate::ui::text::{app, board as text};

use super::controls::{Actions, Button, LinkButton};

/// More than this needs smaller type on a phone.
const LONG_VERDICT: usize = 24;

#[component]
pub fn Ending(
    record: Record,
    /// Teams' rounds belong to no player and are not kept.
    is_for_teams: bool,
    next_label: &'static str,
    #[prop(into)] on_next: Callback<()>,
    #[prop(into)] on_share: Callback<()>,
    /// What the mode has to add, such as a tally.
    postscript: ViewFn,
    /// Set from when this has taken focus until it goes.
    has_taken_over: RwSignal<bool>,
) -> impl IntoView {
    on_cleanup(move || {
        has_taken_over.try_set(false);
    });
    // A round's last frame is its longest even without the card.
    let is_due = RwSignal::new(false);
    hand_over(vec![
        Box::new(move || is_due.set(true)),
        Box::new(|| {
            if !page::has_focus(".ending") {
                page::focus(".ending h2");
            }
        }),
        Box::new(move || has_taken_over.set(true)),
    ]);
    when_due(is_due, move || card(&record, is_for_teams, next_label, on_next, on_share, postscript))
}

fn card(
    record: &Record,
    is_for_teams: bool,
    next_label: &'static str,
    on_next: Callback<()>,
    on_share: Callback<()>,
    postscript: ViewFn,
) -> impl IntoView + use<> {
    let name = (!is_for_teams).then(|| players::name_of(&Local, &record.player));
    let verdict = text::verdict(record.is_won(), name.as_deref());
    let size = if verdict.chars().count() > LONG_VERDICT { "long" } else { "" };
    let secret = record.round.secret();
    let review = Route::Review(Some(record.id.clone()));
    let kept_round_actions = (!is_for_teams).then(|| {
        view! {
            <LinkButton label=text::REVIEW to=review />
            <Button label=text::SHARE on_click=on_share />
        }
    });
    view! {
        <section class="ending" lang="en">
            <h2 tabindex="-1" class=size>{verdict}</h2>
            <p class="outcome">
                <q lang=secret.language().code()>{secret.text().to_owned()}</q>
                <b>{app::points(record.round.score().into())}</b>
            </p>
            <div class="postscript">{postscript.run()}</div>
            <Actions>
                <Button label=next_label look="primary" on_click=on_next />
                {kept_round_actions}
                <Button label=app::MENU on_click=|| Route::Menu.go() />
            </Actions>
        </section>
    }
}
