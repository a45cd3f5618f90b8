//! Asking for a player's name.

use leptos::prelude::*;

use crate::game::spelling::tidy;
use crate::play::players;
use crate::records::players::names::NameError;
use crate::text::labels;
use crate::ui::state::app::AppState;
use crate::ui::text::refusals;

use super::controls::{Feedback, FeedbackLine};
use super::dialog::{Confirm, Dialog};
use super::fields::{Form, TextField};

#[derive(Clone, PartialEq)]
pub enum Naming {
    NewPlayer,
    /// The player who has this name now. Taking another's name joins the two, if they agree to it.
    Rename(String),
}

#[component]
pub fn NameDialog(
    naming: Naming,
    heading: String,
    label: String,
    submit: String,
    #[prop(into)] on_named: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
    /// Whether an empty field is an answer too, which leaves the name as it is.
    #[prop(optional)]
    is_optional: bool,
    #[prop(optional, into)] note: ViewFn,
    #[prop(optional, into)] beside: ViewFn,
) -> impl IntoView {
    let app = AppState::get();
    let old = StoredValue::new(match &naming {
        Naming::NewPlayer => String::new(),
        Naming::Rename(old) => old.clone(),
    });
    let is_new = naming == Naming::NewPlayer;
    let (typed, feedback) = (RwSignal::new(old.get_value()), Feedback::new());
    let is_asking_to_join = RwSignal::new(false);
    let settle = move |result| match result {
        Ok(()) => on_named.run(()),
        Err(NameError::Empty) if is_optional => on_named.run(()),
        Err(NameError::Taken) if !is_new => is_asking_to_join.set(true),
        Err(error) => feedback.refuse(refusals::name(error)),
    };
    let save = move || match is_new {
        true => {
            settle(app.write_history(|device| players::add(device, &typed.get(), &t!("app.guest"))))
        }
        false => settle(app.write_history(|device| {
            players::rename(device, &old.get_value(), &typed.get(), &t!("app.guest"))
        })),
    };
    let question = move || {
        let name = tidy(&typed.read_untracked());
        view! {
            <Confirm
                heading=t!("players.join-question", name = &name, old = labels::player(&old.read_value()))
                warning=t!("players.join-warning", name = &name)
                confirm=t!("players.join")
                on_confirm=move || settle(app.write_history(|device| players::join(device, &old.get_value(), &typed.get(), &t!("app.guest"))))
                on_close=move || is_asking_to_join.set(false)
            />
        }
    };
    view! {
        <Dialog heading on_close>
            <Form submit on_submit=save beside>
                <TextField label text=typed autofocus=true />
                {note.run()}
                <FeedbackLine feedback />
            </Form>
        </Dialog>
        <Show when=move || is_asking_to_join.get()>{question()}</Show>
    }
}
