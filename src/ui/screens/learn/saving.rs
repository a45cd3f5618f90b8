//! Keeping a link's list among the saved ones.

use crate::ui::screens::prelude::*;

use super::visit::Visit;

/// Opening it saves the list.
#[component]
pub(super) fn SavedDialog(visit: Visit, on_close: Callback<()>) -> impl IntoView {
    let feedback = Feedback::new();
    match visit.app.store(|storage| visit.list.read_value().save(storage)) {
        Ok(true) => feedback.confirm_kept(visit.app, t!("lists.adopted")),
        Ok(false) => feedback.confirm_kept(visit.app, t!("lists.already-adopted")),
        Err(_) => feedback.refuse(t!("lists.no-room-to-adopt")),
    }
    view! { <Dialog heading=t!("lists.heading") on_close><FeedbackLine feedback /></Dialog> }
}
