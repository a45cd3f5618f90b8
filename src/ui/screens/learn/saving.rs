//! Keeping a link's list among the saved ones.

use crate::school::work::assignment;
use crate::ui::screens::prelude::*;

use super::visit::Visit;

/// Opening it saves the list.
#[component]
pub(super) fn SavedDialog(visit: Visit, on_close: Callback<()>) -> impl IntoView {
    let feedback = Feedback::new();
    let saved = visit.app.store(|storage| visit.list.read_value().save(storage));
    if saved == Ok(true) {
        visit.app.write(|device| assignment::note_own_copy(device, &visit.list.read_value()));
    }
    let seen = (saved == Ok(true) && visit.makers_activity().is_typed())
        .then(|| view! { <Note text=t!("lists.now-seen") /> });
    match saved {
        Ok(true) => feedback.confirm_kept(visit.app, t!("lists.adopted")),
        Ok(false) => feedback.confirm_kept(visit.app, t!("lists.already-adopted")),
        Err(_) => feedback.refuse(t!("lists.no-room-to-adopt")),
    }
    view! { <Dialog heading=t!("lists.heading") on_close><FeedbackLine feedback /> {seen}</Dialog> }
}
