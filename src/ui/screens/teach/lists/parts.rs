//! The offer to make a list of each week that a source has.

use crate::ui::screens::prelude::*;
use crate::ui::state::list_draft::DraftState;

/// `made` is shown with the saved lists, where the new ones are.
#[component]
pub fn PartsOffer(state: DraftState, made: Feedback) -> impl IntoView {
    let (app, refusal) = (AppState::get(), Feedback::new());
    let parts = Memo::new(move |_| {
        let lists = state.shown.read().part_lists();
        Vec::from_iter(
            lists.iter().map(|it| (labels::list(&it.name), it.checked().flatten().count())),
        )
    });
    let make = move || match state.save_parts() {
        Err(reason) => refusal.refuse(reason.to_string()),
        Ok(added) => {
            made.confirm_kept(
                app,
                if added == 0 { t!("lists.all-here") } else { t!("lists.made", count = added) },
            );
            request_animation_frame(|| page::focus("#saved-lists"));
        }
    };
    let part = |(name, size): (String, usize)| {
        let title = view! { <b translate="no">{name.clone()}</b> };
        view! { <li data-testid="list-part" data-name=name data-size=size>{title} " · " {t!("teams.words", count = size)}</li> }
    };
    move || {
        let parts = Some(parts.get()).filter(|it| it.len() > 1)?;
        let label = t!("lists.make-all", count = parts.len());
        Some(view! {
            <div class="doubt parts">
                <p>{t!("lists.has-parts")}</p>
                <ul tabindex="0" aria-label=t!("lists.heading")>{parts.into_iter().map(part).collect_view()}</ul>
                <Actions><Button label look="primary" on_click=make /></Actions>
                <FeedbackLine feedback=refusal />
            </div>
        })
    }
}
