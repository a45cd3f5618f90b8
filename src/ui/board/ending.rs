//! The end of a round. It lies over the keyboard, so that nothing else moves.

use leptos::prelude::*;
use leptos::text_prop::TextProp;

use crate::browser::{intl, location, page};
use crate::links::route::Route;
use crate::play::actions::Action;
use crate::records::record::Record;
use crate::ui::state::app::AppState;
use crate::ui::state::game::GameState;
use crate::ui::text::labels;
use crate::ui::widgets::controls::{Actions, Button, LinkButton};

use super::dialog_views::BoardDialog;
use super::dialogs::Dialogs;

/// More than this needs smaller type on a phone.
const LONG_VERDICT: usize = 24;

#[component]
pub fn Ending(
    game: GameState,
    record: Record,
    dialogs: Dialogs,
    postscript: ViewFn,
    #[prop(optional_no_strip)] main_button: Option<ViewFn>,
    #[prop(optional_no_strip)] next_label: Option<TextProp>,
) -> impl IntoView {
    Effect::new(|| page::focus(".ending h2"));
    let next = move || {
        // This button is about to go, and focus would go with it.
        page::arrive();
        game.act(Action::NewGame);
    };

    let is_kept = game.is_kept();
    let name = is_kept.then(|| labels::player(&AppState::get().name_of(&record.player)));
    let verdict = match (record.is_won(), name) {
        (true, Some(name)) => t!("board.won", name = name),
        (false, Some(name)) => t!("board.lost", name = name),
        (true, None) => t!("board.round-won"),
        (false, None) => t!("board.round-lost"),
    };
    let size = if verdict.chars().count() > LONG_VERDICT { "long" } else { "" };
    let postscript = match game.is_deleted() {
        true => view! { <p>{t!("board.deleted")}</p> }.into_any(),
        false => postscript.run(),
    };
    let next_label = next_label.map_or_else(|| t!("board.new-game"), |it| it.get().into_owned());
    let next_look = if main_button.is_some() { "" } else { "primary" };
    let (secret, review) = (record.round.secret(), Route::Review(Some(record.id.clone())));
    let kept_round_actions = is_kept.then(|| {
        view! {
            <LinkButton label=t!("board.review") to=review />
            <Button label=t!("board.share") on_click=move || dialogs.open(BoardDialog::Share) />
        }
    });
    view! {
        <section class="ending" lang=intl::language()>
            <h2 tabindex="-1" class=size>{verdict}</h2>
            <p class="outcome">
                <q lang=secret.language().code()>{secret.text().to_owned()}</q>
                <b>{t!("app.points", count = record.round.score())}</b>
            </p>
            <div class="postscript">{postscript}</div>
            <Actions>
                {main_button.map(|button| button.run())}
                <Button label=next_label look=next_look on_click=next />
            </Actions>
            <Actions>
                {kept_round_actions}
                <Button label=t!("app.menu") on_click=|| location::go(&Route::Menu) />
            </Actions>
        </section>
    }
}
