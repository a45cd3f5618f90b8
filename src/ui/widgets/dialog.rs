//! Native modal dialogs, open for as long as they are rendered.

use leptos::html;
use leptos::prelude::*;

use crate::play::mode::Forfeit;

use super::controls::{Actions, Button};
use super::icons::{self, Icon};
use super::unique_id::unique_id;

#[component]
pub fn Dialog(
    heading: String,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let id = unique_id();
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        if let Some(dialog) = element.get() {
            let _ = dialog.show_modal();
        }
    });
    // Closing it before it is removed is what hands focus back to where it was.
    on_cleanup(move || {
        if let Some(dialog) = element.try_get_untracked().flatten() {
            dialog.close();
        }
    });
    // The `close` event may come after the dialog has gone, and another has taken its place.
    let close = move || {
        if element.try_get_untracked().is_some() {
            on_close.run(());
        }
    };
    view! {
        <dialog node_ref=element aria-labelledby=id.clone() on:close=move |_| close()>
            <h2 id=id.clone()>{heading}</h2>
            {children()}
            <button type="button" class="button quiet close" aria-label=t!("app.close") on:click=move |_| close()>
                <Icon path=icons::CLOSE />
            </button>
        </dialog>
    }
}

/// Asks before something that cannot be undone. The safe answer comes first, and takes focus.
#[component]
pub fn Confirm(
    heading: String,
    warning: String,
    confirm: String,
    #[prop(into)] on_confirm: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
    #[prop(optional, into)] beside: ViewFn,
) -> impl IntoView {
    let agree = move || {
        on_confirm.run(());
        on_close.run(());
    };
    view! {
        <Dialog heading on_close>
            <p>{warning}</p>
            <Actions>
                <Button label=t!("app.cancel") on_click=on_close />
                {beside.run()}
                <Button label=confirm look="primary" on_click=agree />
            </Actions>
        </Dialog>
    }
}

#[component]
pub fn ConfirmForfeit(
    #[prop(optional)] forfeit: Forfeit,
    #[prop(into)] on_confirm: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let Forfeit { heading, warning, confirm, .. } = forfeit;
    view! { <Confirm heading warning confirm on_confirm on_close /> }
}
